// Whether a value from another phone or a file is a record. One that is not is passed over.

import { GAMES, gameSpec } from '../../../games';
import {
  FORMATS,
  isDay,
  LIMITS,
  playersOf,
  type About,
  type Evening,
  type Member,
  type Result,
  type Score,
  type Season,
  type Sides,
  type Table,
  type Tournament,
} from './records';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isNumber = (value: unknown) => Number.isInteger(value) && Math.abs(value as number) <= LIMITS.score;
const isGame = (value: unknown): value is string => GAMES.includes(value as string);

function isList(value: unknown, isItem: (item: unknown) => boolean, length?: number): value is unknown[] {
  return Array.isArray(value) && value.length === (length ?? value.length) && value.every(isItem);
}

const isSides = (value: unknown): value is Sides =>
  isList(value, (side) => isList(side, isText) && side.length > 0);

/** Whether the game can be played by these sides. */
export function fitsGame(game: string, sides: unknown[][]): boolean {
  const { players, teams } = gameSpec(game);
  const { length } = playersOf(sides);
  const isEven =
    sides.length === (teams ?? length) && sides.every((side) => side.length * sides.length === length);
  return isEven && length >= players.least && length <= players.most;
}

export const isAbout = (it: unknown): it is About =>
  isFields(it) &&
  isText(it.id) &&
  /^[0-9a-f]{24}$/.test(it.id) &&
  isText(it.name) &&
  isText(it.notes) &&
  isFields(it.options);

export const isMember = (it: unknown): it is Member => isFields(it) && isText(it.name);

export const isSeason = (it: unknown): it is Season =>
  isFields(it) && isText(it.name) && isDay(it.from) && isDay(it.to);

export const isEvening = (it: unknown): it is Evening => isFields(it) && isDay(it.day);

export const isTable = (it: unknown): it is Table =>
  isFields(it) &&
  isText(it.event) &&
  isNumber(it.turn) &&
  isNumber(it.number) &&
  isDay(it.day) &&
  isFields(it.options) &&
  isSides(it.sides) &&
  (it.game === null || (isGame(it.game) && fitsGame(it.game, it.sides)));

export const isTournament = (it: unknown): it is Tournament =>
  isFields(it) &&
  isText(it.name) &&
  isGame(it.game) &&
  FORMATS.some((format) => format === it.format) &&
  isSides(it.entrants) &&
  isFields(it.options) &&
  isNumber(it.turns);

export function isScore(it: unknown, sides: Sides): it is Score {
  const isCounts = (counts: unknown) => isFields(counts) && Object.values(counts).every(isNumber);
  return (
    isFields(it) &&
    isList(it.scores, isNumber, sides.length) &&
    (it.places === undefined || isList(it.places, isNumber, sides.length)) &&
    (it.counts === undefined || (isNumber(it.rounds) && isList(it.counts, isCounts, playersOf(sides).length)))
  );
}

export const isResult = (it: unknown): it is Result =>
  isFields(it) &&
  isGame(it.game) &&
  (it.day === null || isDay(it.day)) &&
  isSides(it.sides) &&
  fitsGame(it.game, it.sides) &&
  isScore(it, it.sides);
