// Progress as a file in a backup. docs/formats.md describes it.
import * as v from 'valibot';
import { GAME_SPECS } from '../../games';
import { BadBackup, type BackupFile } from '../../lib/backup';
import type { SavedGame } from './saved';

export const FORMAT = 'hanpan-progress';
const VERSION = 1;

const number = v.pipe(v.number(), v.gtValue(-1e6), v.ltValue(1e6));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(v.number(), v.minValue(0), v.ltValue(1e11));
const name = v.pipe(v.string(), v.regex(/^.{1,100}$/));

/** A list in which no two have the same `key`, since they would count twice. */
function distinct<Item>(key: keyof Item, item: v.GenericSchema<Item>) {
  return v.pipe(
    v.array(item),
    v.check((all) => new Set(all.map((each) => each[key])).size === all.length),
  );
}

const MISTAKE = v.object({
  seq: count,
  kind: v.nullable(name),
  loss: number,
  right: count,
  tried: v.nullable(time),
  gone: v.optional(v.boolean()),
});
const ROUND = v.object({
  round: count,
  points: v.array(number),
  call: v.nullable(v.object({ kind: name, won: v.boolean() })),
  review: v.optional(
    v.object({ lost: number, accuracy: v.optional(number), mistakes: distinct('seq', MISTAKE) }),
  ),
});
const GAME = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,32}$/)),
  game: name,
  seat: count,
  levels: v.array(v.nullable(name)),
  updated: time,
  over: v.boolean(),
  scored: count,
  rounds: distinct('round', ROUND),
  outcome: v.nullable(v.picklist(['won', 'lost', 'drawn'])),
  record: v.optional(v.string()),
});

/** The seat is at the table, and each round has a score for each side. */
function seatsFit({ game, seat, levels, rounds }: v.InferOutput<typeof GAME>): boolean {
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
      const place = `games.${at}.levels.${seat}`;
      throw new BadBackup('progress_level', { level, place, known: known.join(', ') });
    }
  }
}

const FILE = v.object({
  version: v.literal(VERSION),
  games: v.array(v.pipe(GAME, v.forward(v.check(seatsFit), ['levels']))),
});

export const fileOf = (games: SavedGame[]): BackupFile => ({ format: FORMAT, version: VERSION, games });

/** Throws a BadBackup. */
export function gamesIn(file: BackupFile): SavedGame[] {
  if (Number(file.version) > VERSION) throw new BadBackup('backup_newer');
  const { issues } = v.safeParse(FILE, file, { abortEarly: true });
  if (issues) throw new BadBackup('progress_damaged', { place: v.getDotPath(issues[0]) ?? '' });
  const games = file.games as SavedGame[];
  checkLevels(games);
  return games;
}
