// Tichu's score. It runs the same case files as `hanpan.tichu`, and refuses with the same codes.

import type { Marks, Scoring } from '../../../lib/pad/match';
import { Refused } from '../../../lib/pad/refused';
import type { Setup } from '../../../lib/pad/setup';
import { isBlank, readFields, readList, readNumber, sum } from '../../../lib/pad/values';

export const TICHU_STAKE = 100;
export const GRAND_STAKE = 200;
export const STAKES = [0, TICHU_STAKE, GRAND_STAKE];
export const DOUBLE_WIN = 200;
export const CARD_POINTS = { all: 100, least: -25, most: 125, step: 5 };
export const SEATS = [0, 1, 2, 3];
export const TEAMS = [
  [0, 2],
  [1, 3],
];

export interface TichuRound {
  /** By team; 200 to 0 is a double win. */
  card_points: number[];
  /** Each seat's stake. */
  calls: number[];
  /** The seat that went out first. */
  first: number | null;
}

export const targetOf = (setup: Setup) => setup.target as number;

export function doubleWinner({ card_points: points }: TichuRound): number | undefined {
  return [0, 1].find((team) => points[team] === DOUBLE_WIN && points[1 - team] === 0);
}

/** Why no round can have ended like this. */
export function checkScore(round: TichuRound): Refused | undefined {
  const { card_points: points, calls, first } = round;
  if (first !== null && !SEATS.includes(first)) return new Refused('no_such_seat', { seat: first });
  if (calls.some((stake) => !STAKES.includes(stake))) return new Refused('bad_stake');
  const winner = doubleWinner(round);
  if (winner !== undefined) {
    if (first !== null && first % 2 !== winner) return new Refused('double_win_not_first');
  } else if (sum(points) !== CARD_POINTS.all) {
    return new Refused('points_not_100', { total: sum(points) });
  } else if (Math.min(...points) < CARD_POINTS.least) {
    return new Refused('points_out_of_range');
  } else if (points[0] % CARD_POINTS.step) {
    return new Refused('points_not_fives');
  }
  if (first === null && needsFirst(round)) return new Refused('first_needed');
}

/** Whether a call hangs on who went out first. The losers of a double win have lost theirs anyway. */
export function needsFirst(round: TichuRound): boolean {
  const winner = doubleWinner(round);
  return (winner === undefined ? SEATS : TEAMS[winner]).some((seat) => round.calls[seat]);
}

/** A call wins its stake only if the caller personally went out first. */
export function roundPoints({ card_points: points, calls, first }: TichuRound): number[] {
  const callPoints = (seat: number) => (seat === first ? calls[seat] : -calls[seat]);
  return TEAMS.map((seats, team) => points[team] + sum(seats.map(callPoints)));
}

export function doubleWin(team: number): TichuRound {
  return { card_points: team ? [0, DOUBLE_WIN] : [DOUBLE_WIN, 0], calls: [0, 0, 0, 0], first: null };
}

export function withCalls(round: TichuRound, marks: Marks): TichuRound {
  return { ...round, calls: round.calls.map((stake, seat) => (seat in marks ? (marks[seat] ?? 0) : stake)) };
}

export const TICHU: Scoring<TichuRound> = {
  readRound(value) {
    const fields = readFields('rounds', value);
    const round = {
      card_points: readList('card_points', fields.card_points, 2).map((it) => readNumber('card_points', it)),
      calls: readList('calls', fields.calls ?? [0, 0, 0, 0], 4).map((it) => readNumber('calls', it)),
      first: isBlank(fields.first) ? null : readNumber('first', fields.first),
    };
    const refusal = checkScore(round);
    if (refusal) throw refusal;
    return round;
  },

  isMark: (seat, stake) => /^[0-3]$/.test(seat) && STAKES.includes(stake as number),

  withMarks: withCalls,

  agree: (one, other) =>
    one.card_points[0] === other.card_points[0] &&
    one.card_points[1] === other.card_points[1] &&
    SEATS.every((seat) => one.calls[seat] === other.calls[seat]) &&
    SEATS.every((seat) => !one.calls[seat] || (one.first === seat) === (other.first === seat)),

  points: roundPoints,

  places: (totals) => totals.map((total, team) => (total < totals[1 - team] ? 2 : 1)),

  isDecided: (totals, _, setup) => Math.max(...totals) >= targetOf(setup) && totals[0] !== totals[1],
};
