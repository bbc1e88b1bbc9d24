import type { Match } from '../../../lib/pad/match';
import type { Tally, TallyColumn } from '../../../lib/pad/tally';
import { sum } from '../../../lib/values';
import { score, type ParadeRound } from './scoring';

export function tally({ setup, rounds }: Match<ParadeRound>, [seat]: number[], own: number[]): Tally {
  const games = own.map((index) => score(rounds[index], setup));
  return {
    played: games.length,
    wins: games.filter(({ places }) => places[seat] === 1).length,
    rounds: games.length,
    counts: { points: sum(games.map(({ totals }) => totals[seat])) },
  };
}

export const tallyColumns: TallyColumn[] = [
  { heading: 'pad-average', cell: ({ rounds, counts }) => ({ value: (counts.points / rounds).toFixed(1) }) },
];
