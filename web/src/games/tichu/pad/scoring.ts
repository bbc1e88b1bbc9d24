// Tichu's score. It runs the same case files as `hanpan.tichu`, and refuses with the same codes.

import type { Marks, Scoring } from '../../../lib/pad/match';
import { Refused } from '../../../lib/refused';
import { placesOf } from '../../../lib/places';
import type { Setup } from '../../../lib/pad/setup';
import { isBlank, readFields, readList, readNumber, same, sum } from '../../../lib/values';
import { handsOf, isSix, isThree, teamsOf } from './hands';

export const TICHU_STAKE = 100;
export const GRAND_STAKE = 200;
export const STAKES = [0, TICHU_STAKE, GRAND_STAKE];
export const DOUBLE_WIN = 200;
export const CARD_POINTS = { all: 100, least: -25, most: 125, step: 5 };
/** What takes the double win's place with six players. */
const TRIPLE_WIN = 300;
/** In one round, under any house rules. */
const MOST_POINTS = 2000;

export interface TichuRound {
  /** By team; 200 to 0 is a double win, whatever the table scores for one. */
  card_points: number[];
  /** Each hand's stake. */
  calls: number[];
  /** The hand that went out first. */
  first: number | null;
  /** With three players, the seat that had the dummy. */
  dealer?: number;
}

/** A round of which only each team's points were entered, with its calls. */
export interface ScoredRound {
  score: number[];
  dealer?: number;
}

export type AnyRound = TichuRound | ScoredRound;

export const targetOf = (setup: Setup) => setup.target as number;

/** 0 if the match is played to the target. */
export const fixedRoundsOf = (setup: Setup) => (setup.fixed_rounds ?? 0) as number;
export const doubleWinOf = (setup: Setup) =>
  isSix(setup) ? TRIPLE_WIN : ((setup.double_win_points ?? DOUBLE_WIN) as number);

/** Whether a team's points can only mean a double win: 200, or the table's own worth unless that is 100. */
export function meansDoubleWin(points: number, setup: Setup): boolean {
  return points === DOUBLE_WIN || (points === doubleWinOf(setup) && points !== CARD_POINTS.all);
}

/** The message that names a double win at this table. */
export const doubleWinName = (setup: Setup) => (isSix(setup) ? 'pad-triple-win' : 'pad-double-win');

const mayCallGrand = (hand: number, setup: Setup) =>
  setup.grand_tichu !== false && !(isThree(setup) && hand % 2 === 0);
const teamCalls = (calls: number[], team: number) =>
  calls.filter((stake, hand) => stake && hand % 2 === team);

/**
 * Why the table's options do not allow these calls. Only a new entry is held to it:
 * a round that was saved before the options changed stays as it was played.
 */
export function checkCalls(calls: number[], setup: Setup): Refused | undefined {
  if (calls.some((stake, hand) => stake === GRAND_STAKE && !mayCallGrand(hand, setup))) {
    return new Refused(setup.grand_tichu === false ? 'no_grand_here' : 'pad_dealer_no_grand');
  }
  const bothCalled = [0, 1].some((team) => teamCalls(calls, team).length > 1);
  if (setup.one_call_per_team && bothCalled) return new Refused('two_calls_in_team');
}

/** The stake that a tap on a seat's call moves on to, or why the seat cannot call. */
export function nextStake(calls: number[], seat: number, setup: Setup): number | Refused {
  if (calls[seat]) return calls[seat] === TICHU_STAKE && mayCallGrand(seat, setup) ? GRAND_STAKE : 0;
  return setup.one_call_per_team && teamCalls(calls, seat % 2).length
    ? new Refused('partner_called')
    : TICHU_STAKE;
}

export function doubleWinner({ card_points: points }: TichuRound): number | undefined {
  return [0, 1].find((team) => points[team] === DOUBLE_WIN && points[1 - team] === 0);
}

/** Why no round can have ended like this. */
export function checkScore(round: TichuRound): Refused | undefined {
  const { card_points: points, calls, first } = round;
  if (first !== null && !(first in calls)) return new Refused('no_such_seat', { seat: first });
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
  return (winner === undefined ? [0, 1] : [winner]).some((team) => teamCalls(round.calls, team).length);
}

/** A call wins its stake only if the caller personally went out first. */
function teamPoints(round: AnyRound, setup: Setup): number[] {
  if ('score' in round) return round.score;
  const { card_points: cards, calls, first } = round;
  const points = cards.map((each) => (each === DOUBLE_WIN ? doubleWinOf(setup) : each));
  const callPoints = (seat: number) => (seat === first ? calls[seat] : -calls[seat]);
  return teamsOf(setup).map((hands, team) => points[team] + sum(hands.map(callPoints)));
}

/** By side: by team, or by player if there are three. */
export function roundPoints(round: AnyRound, setup: Setup): number[] {
  const [byTeam, { dealer }] = [teamPoints(round, setup), round];
  return dealer === undefined ? byTeam : setup.players.map((_, seat) => byTeam[seat === dealer ? 0 : 1]);
}

export function doubleWin(team: number, setup: Setup, dealer?: number): TichuRound {
  const calls = handsOf(setup).map(() => 0);
  return {
    card_points: team ? [0, DOUBLE_WIN] : [DOUBLE_WIN, 0],
    calls,
    first: null,
    ...(isThree(setup) && { dealer }),
  };
}

/** Why no round at this table can give the teams these points. As with calls, only a new entry is held to it. */
export function checkTeamPoints(score: number[], setup: Setup): Refused | undefined {
  const allCalls = handsOf(setup).reduce<number[][]>(
    (some) => STAKES.flatMap((stake) => some.map((calls) => [...calls, stake])),
    [[]],
  );
  const fits = (calls: number[], first: number) => {
    const bonus = teamPoints({ card_points: [0, 0], calls, first }, setup);
    const cards = score.map((points, team) => points - bonus[team]);
    const card_points = cards.map((own, team) =>
      own === doubleWinOf(setup) && !cards[1 - team] ? DOUBLE_WIN : own,
    );
    const round = { card_points, calls, first };
    return !checkScore(round) && same(teamPoints(round, setup), score);
  };
  const isPossible = allCalls.some(
    (calls) => !checkCalls(calls, setup) && handsOf(setup).some((first) => fits(calls, first)),
  );
  return isPossible ? undefined : noSuchScore(score);
}

const noSuchScore = ([one, other]: number[]) => new Refused('pad_no_such_score', { one, other });

export function withCalls(round: TichuRound, marks: Marks): TichuRound {
  const calls = round.calls.map((stake, hand) => (hand in marks ? (marks[hand] ?? 0) : stake));
  return { ...round, calls, ...('dealer' in round && { dealer: marks.dealer ?? round.dealer }) };
}

function readDealer(value: unknown): number {
  const dealer = readNumber('dealer', value);
  if (![0, 1, 2].includes(dealer)) throw new Refused('no_such_seat', { seat: dealer });
  return dealer;
}

export const TICHU: Scoring<AnyRound> = {
  readRound(value, setup) {
    const fields = readFields('rounds', value);
    const dealer = isThree(setup) && { dealer: readDealer(fields.dealer) };
    if (!isBlank(fields.score)) {
      const score = readList('score', fields.score, 2).map((it) => readNumber('score', it));
      if (score.some((points) => points % CARD_POINTS.step || Math.abs(points) > MOST_POINTS))
        throw noSuchScore(score);
      return { score, ...dealer };
    }
    const points = readList('card_points', fields.card_points, 2).map((it) => readNumber('card_points', it));
    const none = handsOf(setup).map(() => 0);
    const round = {
      card_points: points.map((own, team) =>
        meansDoubleWin(own, setup) && !points[1 - team] ? DOUBLE_WIN : own,
      ),
      calls: readList('calls', fields.calls ?? none, none.length).map((it) => readNumber('calls', it)),
      first: isBlank(fields.first) ? null : readNumber('first', fields.first),
      ...dealer,
    };
    const refusal = checkScore(round);
    if (refusal) throw refusal;
    return round;
  },

  isMark: (name, value, setup) =>
    name === 'dealer'
      ? isThree(setup) && [0, 1, 2].includes(value as number)
      : handsOf(setup).map(String).includes(name) && STAKES.includes(value as number),

  withMarks: (round, marks) => ('score' in round ? round : withCalls(round, marks)),

  agree: (one, other, setup) =>
    'score' in one || 'score' in other
      ? same(roundPoints(one, setup), roundPoints(other, setup))
      : one.card_points[0] === other.card_points[0] &&
        one.card_points[1] === other.card_points[1] &&
        one.dealer === other.dealer &&
        one.calls.every((stake, hand) => stake === other.calls[hand]) &&
        one.calls.every((stake, hand) => !stake || (one.first === hand) === (other.first === hand)),

  points: roundPoints,

  places: (totals) => placesOf(totals, (a, b) => b - a),

  isDecided: (totals, rounds, setup) =>
    fixedRoundsOf(setup)
      ? rounds.length >= fixedRoundsOf(setup)
      : Math.max(...totals) >= targetOf(setup) && totals[0] !== totals[1],
};
