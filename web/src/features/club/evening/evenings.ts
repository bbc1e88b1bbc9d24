// The evening that is going on, and who is there.

import type { Write } from '../log/edits';
import { confirmations } from '../log/questions';
import { isPlaying, isSet, tablesOf, type ClubReading } from '../log/reading';
import { dayAt, today, type Evening, type Table, type WithId } from '../log/records';
import { lastTurn } from '../seating/tables';

/**
 * An evening goes on until the organiser ends it, whatever a phone's clock says. One that was begun on a phone
 * that had missed the last evenings stands before those in the list.
 */
export function eveningOf({ evenings }: ClubReading): WithId<Evening> | undefined {
  return evenings.filter(({ day, over }) => !over && day >= evenings[evenings.length - 1].day).at(-1);
}

/** By this phone's clock it is past noon of the next day, so the organiser is asked whether it is over. */
export const seemsOver = ({ day }: Evening) => day < dayAt(Date.now() - 12 * 3600_000);

/** With a tick under a name that was merged, for the member who stayed. */
function ticksAt(reading: ClubReading, evening?: string): { key: string; member: string }[] {
  const prefix = `here:${evening}:`;
  const keys = [...reading.latest.keys()].filter((key) => key.startsWith(prefix) && isSet(reading, key));
  return keys.map((key) => ({ key, member: reading.memberOf(key.slice(prefix.length)) }));
}

export function presentAt(reading: ClubReading, evening?: WithId<Evening>): string[] {
  const here = new Set(ticksAt(reading, evening?.id).map(({ member }) => member));
  return [...reading.members.keys()].filter((id) => here.has(id));
}

/** The first tick begins the evening. Two phones that begin it apart come to the same id. */
export function tickWrites(reading: ClubReading, ids: string[], isHere: boolean): Write[] {
  const [begun, day] = [eveningOf(reading), today()];
  if (!isHere)
    return ticksAt(reading, begun?.id).flatMap(({ key, member }) =>
      ids.includes(member) ? [[key, null]] : [],
    );
  const id =
    begun?.id ?? day.replaceAll('-', '') + reading.evenings.filter((each) => each.day === day).length;
  const ticks = ids.map((member): Write => [`here:${id}:${member}`, true]);
  return begun ? ticks : [[`evening:${id}`, { day }], ...ticks];
}

export function endWrites(reading: ClubReading, { id, day }: WithId<Evening>): Write[] {
  return [[`evening:${id}`, { day, over: true }], ...confirmations(reading)];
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

/** The tables that the last evenings have left without a result. They stay in sight until they get one, or are cleared. */
export function leftUnfinished(reading: ClubReading): WithId<Table>[] {
  const past = reading.evenings.slice(-3).filter((evening) => evening !== eveningOf(reading));
  return past.flatMap(({ id }) => tablesOf(reading, id)).filter((table) => isPlaying(reading, table));
}
