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
  /** By team; 200 to 0 is a double win, whatever the table scores for one. */
  card_points: number[];
  /** Each seat's stake. */
  calls: number[];
  /** The seat that went out first. */
  first: number | null;
}

export const targetOf = (setup: Setup) => setup.target as number;

export const HOUSE_RULES = ['one_call_per_team', 'fixed_rounds', 'grand_tichu', 'double_win_points'];
/** 0 if the match is played to the target. */
export const fixedRoundsOf = (setup: Setup) => (setup.fixed_rounds ?? 0) as number;
export const doubleWinOf = (setup: Setup) => (setup.double_win_points ?? DOUBLE_WIN) as number;

/** Whether a team's points can only mean a double win: 200, or the table's own worth unless that is 100. */
export function meansDoubleWin(points: number, setup: Setup): boolean {
  return points === DOUBLE_WIN || (points === doubleWinOf(setup) && points !== CARD_POINTS.all);
}

/**
 * Why the table's options do not allow these calls. Only a new entry is held to it:
 * a round that was saved before the options changed stays as it was played.
 */
export function checkCalls(calls: number[], setup: Setup): Refused | undefined {
  if (setup.grand_tichu === false && calls.includes(GRAND_STAKE)) return new Refused('no_grand_here');
  const bothCalled = TEAMS.some((seats) => seats.every((seat) => calls[seat]));
  if (setup.one_call_per_team && bothCalled) return new Refused('two_calls_in_team');
}

/** The stake that a tap on a seat's call moves on to, or why the seat cannot call. */
export function nextStake(calls: number[], seat: number, setup: Setup): number | Refused {
  if (calls[seat]) return calls[seat] === TICHU_STAKE && setup.grand_tichu !== false ? GRAND_STAKE : 0;
  return setup.one_call_per_team && calls[(seat + 2) % 4] ? new Refused('partner_called') : TICHU_STAKE;
}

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
export function roundPoints({ card_points: cards, calls, first }: TichuRound, setup: Setup): number[] {
  const points = cards.map((each) => (each === DOUBLE_WIN ? doubleWinOf(setup) : each));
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
  readRound(value, setup) {
    const fields = readFields('rounds', value);
    const points = readList('card_points', fields.card_points, 2).map((it) => readNumber('card_points', it));
    const round = {
      card_points: points.map((own, team) =>
        meansDoubleWin(own, setup) && !points[1 - team] ? DOUBLE_WIN : own,
      ),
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

  isDecided: (totals, rounds, setup) =>
    fixedRoundsOf(setup)
      ? rounds.length >= fixedRoundsOf(setup)
      : Math.max(...totals) >= targetOf(setup) && totals[0] !== totals[1],
};
