import { standingOf, type Match } from '../../../lib/pad/match';
import { percent, type Tally, type TallyColumn } from '../../../lib/pad/tally';
import { t } from '../../../lib/words.svelte';
import { isThree, seatOf } from './hands';
import { GRAND_STAKE, TICHU_STAKE, type AnyRound } from './scoring';

const CALLS = { tichu: TICHU_STAKE, grand: GRAND_STAKE };

export function tally(match: Match<AnyRound>, seats: number[], own: number[]): Tally {
  const rounds = own.map((index) => match.rounds[index]).filter((round) => 'calls' in round);
  const { winners } = standingOf(match);
  const counts: Tally['counts'] = {};
  for (const [call, stake] of Object.entries(CALLS)) {
    const made = rounds.flatMap(({ calls, first, dealer }) =>
      [...calls.keys()]
        .filter((hand) => calls[hand] === stake && seats.includes(seatOf(hand, dealer)))
        .map((hand) => hand === first),
    );
    counts[`${call}_called`] = made.length;
    counts[`${call}_made`] = made.filter(Boolean).length;
  }
  // A match is won or lost by those who finish it.
  const played = Number(winners.length > 0 && own.includes(match.rounds.length - 1));
  const won = winners.length === 1 && winners[0] === (isThree(match.setup) ? seats[0] : seats[0] % 2);
  return { played, wins: played * Number(won), rounds: rounds.length, counts };
}

/** How often each call was risked, and how often it succeeded. */
export const tallyColumns: TallyColumn[] = Object.keys(CALLS).map((call) => ({
  heading: `pad-rate-${call}`,
  cell({ rounds, counts }) {
    const [called, made] = [counts[`${call}_called`], counts[`${call}_made`]];
    return {
      value: percent(called, rounds),
      detail: called ? t('pad-made-of', { made, called }) : undefined,
    };
  },
}));
