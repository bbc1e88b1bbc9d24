// The evening that is going on, and who is there.

import type { Write } from '../log/edits';
import { isPlaying, isSet, tablesOf, type ClubReading } from '../log/reading';
import { dayAt, today, type Evening, type Table, type WithId } from '../log/records';
import { lastTurn } from '../seating/tables';

/** An evening that nobody has ended goes on until noon of the next day. */
const RUNS_ON_MS = 12 * 3600_000;

export function eveningOf({ evenings }: ClubReading): WithId<Evening> | undefined {
  return evenings.filter(({ day, over }) => !over && day >= dayAt(Date.now() - RUNS_ON_MS)).at(-1);
}

export function presentAt(reading: ClubReading, evening?: WithId<Evening>): string[] {
  return evening
    ? [...reading.members.keys()].filter((id) => isSet(reading, `here:${evening.id}:${id}`))
    : [];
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
