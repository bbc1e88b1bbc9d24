// Progress as a file in a backup. docs/formats.md describes it.
import { GAME_SPECS } from '../../games';
import { BadBackup, type BackupFile } from '../../lib/backup';
import type { SavedGame } from './saved';

export const FORMAT = 'hanpan-progress';
const VERSION = 1;

/** Gives the path of what is wrong, if anything is. */
type Check = (value: unknown) => string | undefined;

const is =
  (holds: (value: unknown) => boolean): Check =>
  (value) =>
    holds(value) ? undefined : '';
const number = is((value) => typeof value === 'number' && Math.abs(value) < 1e6);
const count = is((value) => Number.isSafeInteger(value) && Number(value) >= 0);
const time = is((value) => typeof value === 'number' && value >= 0 && value < 1e11);
const flag = is((value) => typeof value === 'boolean');
const text = (pattern: RegExp) => is((value) => typeof value === 'string' && pattern.test(value));
const name = text(/^.{1,100}$/);
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null ? undefined : check(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined ? undefined : check(value);

function firstFault(parts: [step: string, Check, unknown][]): string | undefined {
  for (const [step, check, value] of parts) {
    const fault = check(value);
    if (fault !== undefined) return step + fault;
  }
}

function list(check: Check): Check {
  return (value) =>
    Array.isArray(value) ? firstFault(value.map((each, at) => [`[${at}]`, check, each])) : '';
}

/** A list in which no two have the same `key`, since they would count twice. */
function distinct(key: string, check: Check): Check {
  return (value) => {
    const seen = new Set();
    const isRepeated = (each: unknown) => seen.size === seen.add(Object(each)[key]).size;
    return list((each) => check(each) ?? (isRepeated(each) ? `.${key}` : undefined))(value);
  };
}

function object(checks: Record<string, Check>): Check {
  return (value) =>
    firstFault(Object.entries(checks).map(([key, check]) => [`.${key}`, check, Object(value)[key]]));
}

const MISTAKE = object({
  seq: count,
  kind: orNull(name),
  loss: number,
  right: count,
  tried: orNull(time),
  gone: optional(flag),
});
const ROUND = object({
  round: count,
  points: list(number),
  call: orNull(object({ kind: name, won: flag })),
  review: optional(object({ lost: number, mistakes: distinct('seq', MISTAKE) })),
});
const GAME = object({
  id: text(/^[a-z0-9-]{1,32}$/),
  game: name,
  seat: count,
  levels: list(orNull(name)),
  updated: time,
  over: flag,
  scored: count,
  rounds: distinct('round', ROUND),
  outcome: orNull(text(/^(won|lost|drawn)$/)),
  record: optional(text(/^/)),
});

/** The seat is at the table, and each round has a score for each side. */
function seatsFit({ game, seat, levels, rounds }: SavedGame): boolean {
  const spec = GAME_SPECS.find(({ name }) => name === game);
  const sides = spec?.teams || levels.length;
  return (
    seat < levels.length && (!spec || rounds.every(({ points }) => sides > 1 && points.length === sides))
  );
}

/** A server's own bot is saved as `own`, never by its name, so any other word is a misspelt level. */
function checkLevels(games: SavedGame[]): void {
  for (const [at, { game, levels }] of games.entries()) {
    const spec = GAME_SPECS.find(({ name }) => name === game);
    if (!spec) continue;
    const known = [...spec.levels, 'own'];
    for (const [seat, level] of levels.entries()) {
      if (level === null || known.includes(level)) continue;
      const place = `games[${at}].levels[${seat}]`;
      throw new BadBackup('progress_level', { level, place, known: known.join(', ') });
    }
  }
}

const FILE = object({
  games: list((game) => GAME(game) ?? (seatsFit(game as SavedGame) ? undefined : '.levels')),
});

export const fileOf = (games: SavedGame[]): BackupFile => ({ format: FORMAT, version: VERSION, games });

/** Throws a BadBackup. */
export function gamesIn(file: BackupFile): SavedGame[] {
  if (Number(file.version) > VERSION) throw new BadBackup('backup_newer');
  const fault = file.version === VERSION ? FILE(file) : '.version';
  if (fault) throw new BadBackup('progress_damaged', { place: fault.slice(1) });
  const games = file.games as SavedGame[];
  checkLevels(games);
  return games;
}
