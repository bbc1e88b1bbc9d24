// What a club's log holds. Each record is the value of one key, and the latest edit of a key counts.
//
//   club              About            member:ID         Member          season:ID     Season
//   evening:ID        Evening          here:EVENING:ID   true            table:ID      Table
//   tournament:ID     Tournament       withdrawn:ID:N    true            result:ID     Result, by the organiser
//   undone:CHANGE     true             entered:ID        Result, by a member or a pad
//
// A table's result has the table's id, and takes its game, date and sides from it.

import type { OptionValues } from '../../../lib/declaration';

export const LIMITS = { members: 500, results: 20_000, edits: 150_000, name: 40, notes: 200, score: 100_000 };

/** `YYYY-MM-DD`, in the club's own time. */
export type Day = string;

export interface About {
  id: string;
  name: string;
  /** House rules, by game. */
  options: Record<string, OptionValues>;
  notes: string;
}

export interface Member {
  name: string;
  retired?: boolean;
  /** The member whose history this one's now is. */
  mergedInto?: string;
}

export interface Season {
  name: string;
  from: Day;
  to: Day;
}

export interface Evening {
  day: Day;
  over?: boolean;
}

/** Members' ids. A side is a team, or one player in a game without teams. */
export type Sides = string[][];

export interface Table {
  /** An evening's or a tournament's id. */
  event: string;
  /** Tables that were seated together have one turn, from 1. */
  turn: number;
  number: number;
  /** Null for those who sit out, who are then its one side. */
  game: string | null;
  day: Day;
  sides: Sides;
  options: OptionValues;
  /** Its players were left over from the evening's main game. */
  leftOver?: boolean;
}

export const FORMATS = ['swiss', 'robin', 'rotating'] as const;
export type Format = (typeof FORMATS)[number];

export interface Tournament {
  name: string;
  game: string;
  format: Format;
  /** Pairs, or single players where partners rotate. */
  entrants: Sides;
  options: OptionValues;
  turns: number;
}

export interface Score {
  /** By side. */
  scores: number[];
  /** By side, 1 for the best. Without it, the scores decide. */
  places?: number[];
  /** The match is still being played. */
  live?: boolean;
  rounds?: number;
  /** What the game counts besides, such as calls, for each player in the order of `sides.flat()`. */
  counts?: Record<string, number>[];
}

export interface Result extends Score {
  game: string;
  day: Day | null;
  sides: Sides;
}

/** The organiser's copy of a member's result. It goes when the member's change is undone. */
export interface Confirmed extends Score {
  confirms: string;
}

/** As the value of a table's `result:`, it gives the table back to its pad and to the members. */
export const REOPENED = false;

export type WithId<T> = T & { id: string };

export const isDay = (value: unknown): value is Day =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));

export function dayAt(time: number): Day {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = () => dayAt(Date.now());

/** As `sides.flat()`, which is too slow for thousands of matches. */
export const playersOf = <T>(sides: T[][]): T[] => ([] as T[]).concat(...sides);
