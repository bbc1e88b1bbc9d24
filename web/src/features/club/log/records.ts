// What a club's log holds. Each record is the value of one key.
//
//   club           About         member:ID         Member     season:ID       Season
//   evening:ID     Evening       here:EVENING:ID   true       table:ID        Table
//   tournament:ID  Tournament    withdrawn:ID:N    true       undone:CHANGE   true
//   result:ID      Result        live:TABLE        Live       weekly:ID       Weekly
//
// A table's result has the table's id. Further matches on its pad have ids that begin with that and a dot.
// Members and tables' codes write only `result:` and `live:`, whose shapes `club_rights.py` checks too.

import * as v from 'valibot';
import { GAMES, gameSpec } from '../../../games';
import type { OptionValues } from '../../../lib/declaration';
import { isKey } from '../../../lib/log/edits';

export const LIMITS = { members: 500, results: 20_000, name: 40, notes: 200, score: 100_000 };
export const FORMATS = ['swiss', 'robin', 'rotating'] as const;

export const isDay = (value: unknown): value is Day =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));

/** As `sides.flat()`, which is too slow for thousands of matches. */
export const playersOf = <T>(sides: T[][]): T[] => ([] as T[]).concat(...sides);

/** Whether the game can be played by these sides. */
export function fitsGame(game: string, sides: unknown[][]): boolean {
  const { players, teams } = gameSpec(game);
  const { length } = playersOf(sides);
  const isEven =
    sides.length === (teams ?? length) && sides.every((side) => side.length * sides.length === length);
  return isEven && length >= players.least && length <= players.most;
}

const isWhole = (value: unknown) => Number.isInteger(value) && Math.abs(value as number) <= LIMITS.score;
const whole = v.custom<number>(isWhole);
const day = v.custom<Day>(isDay);
const game = v.picklist(GAMES);
const sides = v.array(v.array(v.string()));
const options = v.custom<OptionValues>((value) => typeof value === 'object' && value !== null);
const isCounts = (value: unknown) =>
  value instanceof Object && Object.entries(value).every(([name, count]) => isWhole(count) && !(name in {}));

const ABOUT = v.object({
  id: v.custom<string>(isKey),
  name: v.string(),
  /** House rules, by game. */
  options: v.record(v.string(), options),
  notes: v.string(),
});

const MEMBER = v.object({
  name: v.string(),
  retired: v.optional(v.boolean()),
  /** The member whose history this one's now is. */
  mergedInto: v.optional(v.string()),
});

const SEASON = v.object({ name: v.string(), from: day, to: day });

const EVENING = v.object({ day, over: v.optional(v.boolean()) });

const TABLE = v.pipe(
  v.object({
    /** An evening's or a tournament's id. */
    event: v.string(),
    /** Tables that were seated together have one turn, from 1. */
    turn: whole,
    /** Tells apart two phones' seatings of one turn. */
    seating: v.optional(v.string()),
    number: whole,
    /** Null for those who sit out, who are then its one side. */
    game: v.nullable(game),
    day,
    sides,
    options,
    /** Its players were left over from the evening's main game. */
    leftOver: v.optional(v.boolean()),
    /** What it was before somebody at it withdrew from the tournament. */
    paired: v.optional(v.object({ game: v.nullable(game), sides })),
    /** The key to its pad and its results. The server sends it only to those who may have it. */
    code: v.optional(v.custom<string>(isKey)),
  }),
  v.check((it) => (it.game ? fitsGame(it.game, it.sides) : it.sides.length > 0)),
);

const TOURNAMENT = v.object({
  name: v.string(),
  game,
  format: v.picklist(FORMATS),
  /** Pairs, or single players where partners rotate. */
  entrants: sides,
  options,
  turns: whole,
});

const WEEKLY = v.object({
  game,
  deals: whole,
  /** Its id at the host. The server sends it only to the organiser and the members. */
  code: v.optional(v.string()),
});

const RESULT = v.pipe(
  v.object({
    game,
    day: v.nullable(day),
    sides,
    /** By side. */
    scores: v.array(whole),
    /** By side, 1 for the best. Without it, the scores decide. */
    places: v.optional(v.array(whole)),
    rounds: v.optional(whole),
    /** What the game counts besides, such as calls, for each player in the order of `sides.flat()`. */
    counts: v.optional(v.array(v.custom<Record<string, number>>(isCounts))),
    /** Without it, the result is final. A requested one counts only once the organiser agrees. */
    state: v.optional(v.picklist(['requested', 'confirmed'])),
    /** The names on the pad, by side, if they are not those of the table. */
    names: v.optional(sides),
    /** If a pad sent it, the latest edits that the pad had. */
    pad: v.optional(v.array(v.string())),
  }),
  v.check(
    ({ game, sides, scores, places = scores, names = sides, counts }) =>
      fitsGame(game, sides) &&
      [scores, places, names].every(({ length }) => length === sides.length) &&
      (names === sides || fitsGame(game, names)) &&
      (!counts || counts.length === sides.length * sides[0].length),
  ),
);

/** How a table's pad or online game stands. It is shown, and is no result. */
const LIVE = v.object({
  scores: v.array(whole),
  /** How many edits the pad had. The pad that knew most is shown. */
  edits: whole,
  /** The pad has a question open, so it sends no result. */
  asks: v.optional(v.boolean()),
  /** The server wrote it, for a table that plays online. */
  online: v.optional(v.boolean()),
});

/** `YYYY-MM-DD`, in the club's own time. */
export type Day = string;
/** Members' ids. A side is a team, or one player in a game without teams. */
export type Sides = string[][];
export type Format = (typeof FORMATS)[number];
export type About = v.InferOutput<typeof ABOUT>;
export type Member = v.InferOutput<typeof MEMBER>;
export type Season = v.InferOutput<typeof SEASON>;
export type Evening = v.InferOutput<typeof EVENING>;
export type Table = v.InferOutput<typeof TABLE>;
export type Tournament = v.InferOutput<typeof TOURNAMENT>;
export type Weekly = v.InferOutput<typeof WEEKLY>;
export type Result = v.InferOutput<typeof RESULT>;
export type Score = Pick<Result, 'scores' | 'places' | 'rounds' | 'counts'>;
export type Live = v.InferOutput<typeof LIVE>;
export type WithId<T> = T & { id: string };

const SHAPES = new Map<string, v.GenericSchema>(
  Object.entries({
    club: ABOUT,
    member: MEMBER,
    season: SEASON,
    evening: EVENING,
    table: TABLE,
    tournament: TOURNAMENT,
    weekly: WEEKLY,
    result: RESULT,
    live: LIVE,
  }),
);

export const kindOf = (key: string) => key.slice(0, (key + ':').indexOf(':'));
export const idOf = (key: string) => key.slice(key.indexOf(':') + 1);
export const tableIdOf = (result: string) => result.split('.')[0];

/** Whether a value from another phone or a file is a record of its kind, or removes one. */
export function isRecord(key: string, value: unknown): boolean {
  const shape = SHAPES.get(kindOf(key));
  return value === null ? key !== 'club' : !shape || v.is(shape, value);
}

export function dayAt(time: number): Day {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = () => dayAt(Date.now());
