import { standingOf, type Match } from '../../../lib/pad/match';
import { percent, type Tally, type TallyColumn } from '../../../lib/pad/tally';
import { t } from '../../../lib/words.svelte';
import { GRAND_STAKE, TICHU_STAKE, type TichuRound } from './scoring';

const CALLS = { tichu: TICHU_STAKE, grand: GRAND_STAKE };

export function tally(match: Match<TichuRound>, seats: number[]): Tally {
  const { winners } = standingOf(match);
  const counts: Tally['counts'] = {};
  for (const [call, stake] of Object.entries(CALLS)) {
    const made = match.rounds.flatMap(({ calls, first }) =>
      seats.filter((seat) => calls[seat] === stake).map((seat) => seat === first),
    );
    counts[`${call}_called`] = made.length;
    counts[`${call}_made`] = made.filter(Boolean).length;
  }
  const wins = Number(winners.includes(seats[0] % 2));
  return { played: Number(winners.length > 0), wins, rounds: match.rounds.length, counts };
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
