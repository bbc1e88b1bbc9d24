// The evening that is going on, and who is there.

import { byTime } from '../../../lib/pad/log';
import type { Write } from '../log/edits';
import { isPlaying, tablesOf, type ClubReading } from '../log/reading';
import { dayAt, REOPENED, today, type Evening, type Score, type Table, type WithId } from '../log/records';
import { lastTurn } from '../seating/tables';

/** An evening that nobody has ended goes on until noon of the next day. */
const RUNS_ON_MS = 12 * 3600_000;

export function eveningOf({ evenings }: ClubReading): WithId<Evening> | undefined {
  return evenings.filter(({ day, over }) => !over && day >= dayAt(Date.now() - RUNS_ON_MS)).at(-1);
}

export function presentAt(reading: ClubReading, evening?: WithId<Evening>): string[] {
  const prefix = `here:${evening?.id}:`;
  const ticks = [...reading.latest.values()].filter(({ key }) => key.startsWith(prefix)).sort(byTime);
  // A tick under a name that was merged counts for the member who stayed.
  const isHere = new Map(ticks.map(({ key, value }) => [reading.memberOf(key.slice(prefix.length)), value]));
  return [...reading.members.keys()].filter((id) => isHere.get(id));
}

/**
 * The organiser deletes a result. A table of tonight, or of a tournament, waits for one again, and a pad that is
 * still playing there goes on. Any other result stays closed to members.
 */
export function deletionWrites(reading: ClubReading, id: string): Write[] {
  const event = reading.tables.get(id)?.event;
  if (![eveningOf(reading), ...reading.tournaments].some((each) => event && each?.id === event))
    return [[`result:${id}`, null]];
  const entered = reading.latest.get(`entered:${id}`)?.value as Score | undefined;
  const isLive = entered?.live && !reading.results.get(id)?.live;
  return [[`result:${id}`, REOPENED], ...(entered && !isLive ? [[`entered:${id}`, null] as Write] : [])];
}

/** The first tick begins the evening. Two phones that begin it apart come to the same id. */
export function tickWrites(reading: ClubReading, ids: string[], isHere: boolean): Write[] {
  const [begun, day] = [eveningOf(reading), today()];
  const id =
    begun?.id ?? day.replaceAll('-', '') + reading.evenings.filter((each) => each.day === day).length;
  const ticks = ids.map((member): Write => [`here:${id}:${member}`, isHere || null]);
  return begun ? ticks : [[`evening:${id}`, { day }], ...ticks];
}

/** Those who are here, and at no table of this evening or of today's tournament that is still playing. */
export function freeAt(reading: ClubReading, evening: WithId<Evening>): string[] {
  const playing = [...reading.tables.values()].filter(
    (table) =>
      (table.event === evening.id ||
        (table.day >= evening.day && reading.tournaments.some(({ id }) => id === table.event))) &&
      isPlaying(reading, table),
  );
  const seated = new Set(playing.flatMap(({ sides }) => sides.flat()));
  return presentAt(reading, evening).filter((id) => !seated.has(id));
}

/** The tables of the latest turn, and earlier ones that are still playing. */
export function currentTables(reading: ClubReading, event: string): WithId<Table>[] {
  const tables = tablesOf(reading, event);
  const turn = lastTurn(tables);
  return tables
    .filter((table) => table.turn === turn || isPlaying(reading, table))
    .sort((a, b) => Number(!a.game) - Number(!b.game) || a.number - b.number);
}
