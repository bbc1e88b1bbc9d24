// What a club's edits add up to. Every phone that has the same edits reads the same from them.

import { gameSpec } from '../../../games';
import type { Edit } from '../../../lib/log/edits';
import { placesOf } from '../../../lib/places';
import { cleanName } from '../../pad';
import { groupBy } from '../../../lib/values';
import {
  idOf,
  kindOf,
  playersOf,
  tableIdOf,
  type About,
  type Evening,
  type Live,
  type Member,
  type Result,
  type Season,
  type Sides,
  type Table,
  type Tournament,
  type WithId,
} from './records';
import { changeOf, versionsIn } from './versions';

export interface Played extends WithId<Omit<Result, 'state' | 'names' | 'pad'>> {
  places: number[];
  /** The organiser has settled it, so members cannot change it. */
  confirmed: boolean;
}

export interface ClubReading {
  about: About;
  /** By id, without those that were merged into another. */
  members: Map<string, WithId<Member>>;
  seasons: WithId<Season>[];
  /** These three are in the order in which they were made. */
  evenings: WithId<Evening>[];
  tournaments: WithId<Tournament>[];
  tables: Map<string, WithId<Table>>;
  /** Tables that are left out for now, since another phone seated their players in the same turn. */
  clashing: WithId<Table>[];
  /** By id, in the order of play. A match that is still being played is not among them. */
  results: Map<string, Played>;
  /** Each key's edit that counts. A record that was undone has none, and one that was deleted has the value null. */
  latest: Map<string, Edit>;
  /** Each key's edits that nothing has replaced, with the one that counts first. */
  versions: Map<string, Edit[]>;
  /** The member that an id stands for, after merging. */
  memberOf(id: string): string;
}

export function placesBy(game: string, scores: number[]): number[] {
  return placesOf(scores, (a, b) => (gameSpec(game).bestScore === 'highest' ? b - a : a - b));
}

export const isSet = ({ latest }: Pick<ClubReading, 'latest'>, key: string) =>
  Boolean(latest.get(key)?.value);

export function recordsOf<T>(edits: Iterable<Edit> | undefined, kind: string): WithId<T>[] {
  const found: WithId<T>[] = [];
  for (const { key, value } of edits ?? []) {
    if (value && kindOf(key) === kind) found.push({ ...(value as T), id: idOf(key) });
  }
  return found;
}

const byId = <T extends { id: string }>(records: T[]) =>
  new Map(records.map((record) => [record.id, record]));

/** Two phones may have merged two members into each other. The lower id then stays. */
function merging(members: Map<string, WithId<Member>>): (id: string) => string {
  return (id) => {
    const met: string[] = [];
    for (let next: string | undefined = id; next && members.has(next); next = members.get(next)?.mergedInto) {
      if (met.includes(next)) return met.slice(met.indexOf(next)).sort()[0];
      met.push(next);
    }
    return met.at(-1) ?? id;
  };
}

/**
 * What a version of a result counts as. One that the organiser has not confirmed has the players of its table,
 * and does not count if that table is gone, or if it names strangers.
 */
export function asCounted(
  { latest, versions }: Pick<ClubReading, 'latest' | 'versions'>,
  { key, value }: Edit,
) {
  const result = value as Result | null;
  if (result?.state || !result) return result?.state === 'confirmed' ? result : undefined;
  const tableKey = `table:${tableIdOf(idOf(key))}`;
  if (!versions.has(tableKey))
    return playersOf(result.sides).every((id) => latest.get(`member:${id}`)?.value) ? result : undefined;
  const { game, day, sides } = (latest.get(tableKey)?.value ?? {}) as Table;
  return game === result.game && sides.length === result.sides.length ? { ...result, day, sides } : undefined;
}

/** Where two seatings of one turn share a player, the tables that have begun to score go first. */
function clashingAmong(tables: WithId<Table>[], latest: Map<string, Edit>): WithId<Table>[] {
  const has = (kind: string, { id }: WithId<Table>) => Number(isSet({ latest }, `${kind}:${id}`));
  const seated = tables.filter(({ seating }) => seating);
  return [...groupBy(seated, ({ event, turn }) => `${event} ${turn}`).values()].flatMap((turn) => {
    const seatings = [...groupBy(turn, ({ seating }) => seating as string)];
    if (seatings.length === 1) return [];
    const begun = (own: WithId<Table>[]) => own.filter((it) => has('result', it) || has('live', it)).length;
    seatings.sort(([a, one], [b, other]) => begun(other) - begun(one) || (a < b ? -1 : 1));
    const kept = turn.filter((table) => has('result', table));
    const clashes = (one: Table, other: Table) =>
      one.seating !== other.seating && playersOf(one.sides).some((id) => playersOf(other.sides).includes(id));
    for (const table of seatings.flatMap(([, own]) => own))
      if (!kept.includes(table) && !kept.some((other) => clashes(table, other))) kept.push(table);
    return turn.filter((table) => !kept.includes(table));
  });
}

/** Undefined if the edits hold no club. */
export function readClub(edits: Edit[]): ClubReading | undefined {
  const versions = versionsIn(edits);
  const undoings = new Set(edits.filter(({ key }) => key.startsWith('undone:')).map(changeOf));
  const latest = new Map<string, Edit>();
  for (const [key, [edit]] of versions)
    if (edit.value || !undoings.has(changeOf(edit))) latest.set(key, edit);
  const about = latest.get('club')?.value as About | undefined;
  if (!about) return undefined;

  const kinds = groupBy([...latest.values()], ({ key }) => kindOf(key));
  const all = <T>(kind: string) => recordsOf<T>(kinds.get(kind), kind);
  const everybody = all<Member>('member').map((member) => ({ ...member, name: cleanName(member.name) }));
  const memberOf = merging(byId(everybody));
  const kept = new Map(everybody.map(({ id }) => [id, memberOf(id)]));
  const hasMerged = everybody.some(({ mergedInto }) => mergedInto);
  const merged = (sides: Sides) =>
    hasMerged ? sides.map((side) => side.map((id) => kept.get(id) ?? id)) : sides;

  const tables = byId(
    all<Table>('table').map((table) => Object.assign(table, { sides: merged(table.sides) })),
  );
  const clashing = clashingAmong([...tables.values()], latest);
  for (const { id } of clashing) tables.delete(id);

  const results: Played[] = [];
  for (const edit of kinds.get('result') ?? []) {
    const result = asCounted({ latest, versions }, edit);
    if (!result) continue;
    const { game, day, sides, scores, places = placesBy(game, scores), rounds, counts, state } = result;
    const id = idOf(edit.key);
    results.push({ id, game, day, sides: merged(sides), scores, places, rounds, counts, confirmed: !!state });
  }
  const day = (result: Played) => result.day ?? '';
  return {
    about,
    members: byId(everybody.filter(({ id }) => memberOf(id) === id)),
    seasons: all('season'),
    evenings: all('evening'),
    tournaments: all<Tournament>('tournament').map((it) => ({ ...it, entrants: merged(it.entrants) })),
    tables,
    clashing,
    results: byId(results.sort((a, b) => (day(a) < day(b) ? -1 : day(a) > day(b) ? 1 : 0))),
    latest,
    versions,
    memberOf,
  };
}

export const tablesOf = ({ tables }: ClubReading, event: string) =>
  [...tables.values()].filter((table) => table.event === event);

/** The table has no result yet. */
export const isPlaying = ({ results }: ClubReading, table: WithId<Table>) =>
  table.game !== null && !results.has(table.id);

/** How the pad of a table without a result stands. */
export function liveAt(reading: ClubReading, table: WithId<Table>): Live | undefined {
  const live = reading.latest.get(`live:${table.id}`)?.value as Live | undefined;
  return isPlaying(reading, table) && live?.scores.length === table.sides.length ? live : undefined;
}

/**
 * Whether members and pads may enter or change a result without asking the organiser. A table always takes its first.
 * After that a tournament's is closed at once, and an evening's when the evening is over.
 */
export function isOpen({ results, tables, latest }: ClubReading, id: string): boolean {
  const [result, table] = [results.get(id), tables.get(tableIdOf(id))];
  if (result?.confirmed) return false;
  if (!table) return true;
  if (table.id === id && latest.has(`tournament:${table.event}`)) return !result;
  const isOver = (latest.get(`evening:${table.event}`)?.value as Evening | undefined)?.over;
  return !isOver || (table.id === id && !result);
}
