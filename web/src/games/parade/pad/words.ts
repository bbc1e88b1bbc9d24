import { seatName } from '../../../lib/pad/describe';
import { standingOf, type Match, type PadWords } from '../../../lib/pad/match';
import { cardName, t } from '../../../lib/words.svelte';
import { cardCounts, type ParadeRound } from './scoring';

/** Who has won, and after a tie-break, why. */
function announce(match: Match<ParadeRound>, name: string): string {
  const { winners, totals, places } = standingOf(match);
  if (winners.length > 1) return t('pad-share-win', { name });

  const [winner] = winners;
  const wins = t(match.rounds.length > 1 ? 'pad-leads-overall' : 'pad-player-wins', { name });
  const level = [...totals.keys()].filter((seat) => places[seat] > 1 && totals[seat] === totals[winner]);
  if (!level.length) return wins;
  const cards = cardCounts(match.rounds, totals.length);
  const others = Math.min(...level.map((seat) => cards[seat]));
  return `${wins} ${t('pad-tie-break', { cards: cards[winner], others })}`;
}

export const WORDS: PadWords<ParadeRound> = {
  announce,
  markSubject: (_, card) => cardName(card),
  markValue: (table, seat) => (seat === null ? t('pad-nobody') : seatName(table, seat)),
};
