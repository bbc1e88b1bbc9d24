import { sidesOf } from '../declaration';
import type { Columns } from './columns';
import type { Setup, SetupRules } from './setup';
import type { Tally, TallyColumn } from './tally';

/** One round's entry. Only its game knows its fields. */
export type Round = object;

/** What is noted before a round is saved, such as each seat's call or each card's owner. */
export type Marks = Record<string, number | null>;

export interface Match<R = Round> {
  rules: PadRules;
  /** The same wherever the match is exported, imported or shared. Older files have none. It opens no pad. */
  id?: string;
  /** Milliseconds since 1970. */
  started: number;
  setup: Setup;
  rounds: R[];
  /** The names by seat in each round, if somebody took over a seat. */
  lineups?: string[][];
  /** An open question: the indexes of the rounds that it is about, and the entries that do not count for now. */
  question?: { unsure: number[]; uncounted: R[] };
}

export type Table = Pick<Match, 'rules' | 'setup'>;

/** The table with the names of those who played one round. */
export function tableAt({ rules, setup, lineups }: Match, index: number): Table {
  return { rules, setup: { ...setup, players: lineups?.[index] ?? setup.players } };
}

/** A game's arithmetic. A side is a team, or a player in a game without teams. */
export interface Scoring<R> {
  /** A round from a form, a file or another phone. Throws `Refused` if it cannot have happened. */
  readRound(value: unknown, setup: Setup): R;
  isMark(name: string, value: unknown, setup: Setup): boolean;
  withMarks(round: R, marks: Marks): R;
  /** Whether two entries can be of one round. One may leave out what does not change the score. */
  agree(one: R, other: R, setup: Setup): boolean;
  /** By side. */
  points(round: R, setup: Setup): number[];
  /** By side, 1 for the best. */
  places(totals: number[], rounds: R[]): number[];
  isDecided(totals: number[], rounds: R[], setup: Setup): boolean;
}

/** Something to say of a round besides its points, such as a call. */
export interface Note {
  team: number;
  text: string;
  /** Whether it succeeded, if it could fail. */
  made?: boolean;
}

/** A game's own sentences on the pad. */
export interface PadWords<R> {
  notes?(table: Table, round: R): Note[];
  /** Who has won a match that is decided. `name` lists the winners. */
  announce(match: Match<R>, name: string): string;
  /** What a mark is about, and one of its values, for when phones disagree on it. */
  markSubject(table: Table, name: string): string;
  markValue(table: Table, value: number | null, name: string): string;
}

/** For making sense of a club's own sheet. Lists are by side. */
export interface WrittenScores {
  /** Whether a match or a round is likely to end like this. */
  isLikely(scores: number[]): boolean;
  /** Whether a match with this setup can have ended just there. */
  isFinal?(scores: number[], setup: Setup): boolean;
  /** Whether they are small enough for one round. Only a game of several rounds has this, and those below. */
  isRound?(scores: number[]): boolean;
  isCall?(text: string): boolean;
  /** A round's points, from scores that may or may not include what each side's cell of calls says. */
  withCalls?(scores: number[], calls: string[]): number[];
}

/** All that the pad knows of a game, apart from its screens. */
export interface PadRules<R = Round> extends SetupRules, Scoring<R>, PadWords<R> {
  /** Each round is a whole game with its own winner, and the pad goes on for as many as are played. */
  isSeries: boolean;
  /** Other names by which an imported file may call the game, in lower case. */
  otherNames: string[];
  columns: Columns<R>;
  written: WrittenScores;
  /** What these seats, one player or one team, did in the rounds of a match that have the indexes `own`. */
  tally(match: Match<R>, seats: number[], own: number[]): Tally;
  tallyColumns: TallyColumn[];
  variants?: Record<number, Partial<PadRules<R>>>;
}

export interface Standing {
  sides: number[][];
  /** Each side's points in each round. */
  points: number[][];
  /** Each side's total before the first round and after every round. */
  running: number[][];
  totals: number[];
  places: number[];
  /** Sides; none while the match is open. */
  winners: number[];
}

export function standingOf({ rules, setup, rounds }: Match): Standing {
  const sides = sidesOf(rules, setup.players.length);
  const points = rounds.map((round) => rules.points(round, setup));
  let totals = sides.map(() => 0);
  const running = [totals];
  for (const gained of points) {
    totals = totals.map((total, side) => total + gained[side]);
    running.push(totals);
  }
  const places = rules.places(totals, rounds);
  const best = [...places.keys()].filter((side) => places[side] === 1);
  return {
    sides,
    points,
    running,
    totals,
    places,
    winners: rules.isDecided(totals, rounds, setup) ? best : [],
  };
}
