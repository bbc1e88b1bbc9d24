// What a club's edits add up to. Every phone that has the same edits reads the same from them.

import { gameSpec } from '../../../games';
import { byTime, type Edit } from '../../../lib/pad/log';
import { isAbout, isEvening, isMember, isResult, isScore, isSeason, isTable, isTournament } from './checks';
import type {
  About,
  Evening,
  Member,
  Result,
  Score,
  Season,
  Sides,
  Table,
  Tournament,
  WithId,
} from './records';

/** Edits that were made together share the start of their ids, and are undone together. */
export const CHANGE_DIGITS = 11;
export const changeOf = (edit: Edit) => edit.id.slice(0, CHANGE_DIGITS);

export interface Played extends WithId<Result> {
  places: number[];
  /** The organiser wrote it, so members cannot change it. */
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
  /** By id, in the order of play. Matches that are still being played are among them. */
  results: Map<string, Played>;
  /** Each key's edit that counts. */
  latest: Map<string, Edit>;
  /** The member that an id stands for, after merging. */
  memberOf(id: string): string;
}

export function placesBy(game: string, scores: number[]): number[] {
  const sign = gameSpec(game).bestScore === 'highest' ? 1 : -1;
  return scores.map((score) => 1 + scores.filter((other) => sign * other > sign * score).length);
}

export const isSet = ({ latest }: Pick<ClubReading, 'latest'>, key: string) =>
  Boolean(latest.get(key)?.value);

/** By key, in the order in which the keys were first written. */
function latestEdits(edits: Edit[]): Map<string, Edit> {
  const sorted = [...edits].sort(byTime);
  const byKey = (some: Edit[]) => new Map(some.map((edit) => [edit.key, edit]));
  const undoings = { latest: byKey(sorted.filter(({ key }) => key.startsWith('undone:'))) };
  return byKey(
    undoings.latest.size ? sorted.filter((edit) => !isSet(undoings, `undone:${changeOf(edit)}`)) : sorted,
  );
}

export function recordsOf<T>(
  latest: Map<string, Edit>,
  kind: string,
  isRecord: (value: unknown) => value is T,
): WithId<T>[] {
  const found: WithId<T>[] = [];
  for (const [key, { value }] of latest) {
    if (key.startsWith(`${kind}:`) && isRecord(value))
      found.push({ ...value, id: key.slice(kind.length + 1) });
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

function readResults(
  latest: Map<string, Edit>,
  tables: Map<string, Table>,
  merged: (sides: Sides) => Sides,
): Played[] {
  const results = new Map<string, Played>();
  for (const [key, { value }] of latest) {
    const [kind, id] = key.split(':');
    if (kind !== 'result' && (kind !== 'entered' || latest.has(`result:${id}`))) continue;
    const table = tables.get(id);
    let result: Result;
    if (table?.game && isScore(value, table.sides))
      result = { ...(value as Score), game: table.game, day: table.day, sides: table.sides };
    else if (!table && isResult(value)) result = { ...value, sides: merged(value.sides) };
    else continue;
    const places = result.places ?? placesBy(result.game, result.scores);
    results.set(id, { ...result, id, places, confirmed: kind === 'result' });
  }
  // A result keeps its place when the organiser confirms or corrects what a member entered.
  const ids = new Set(
    [...latest.keys()].flatMap((key) => (/^(result|entered):/.test(key) ? key.split(':')[1] : [])),
  );
  const day = (result: Played) => result.day ?? '';
  return [...ids]
    .flatMap((id) => results.get(id) ?? [])
    .sort((a, b) => (day(a) < day(b) ? -1 : day(a) > day(b) ? 1 : 0));
}

/** Undefined if the edits hold no club. */
export function readClub(edits: Edit[]): ClubReading | undefined {
  const latest = latestEdits(edits);
  const about = latest.get('club')?.value;
  if (!isAbout(about)) return undefined;
  const everybody = recordsOf(latest, 'member', isMember);
  const memberOf = merging(byId(everybody));
  const kept = new Map(everybody.map(({ id }) => [id, memberOf(id)]));
  const merged = (sides: Sides) => sides.map((side) => side.map((id) => kept.get(id) ?? id));
  const tables = byId(
    recordsOf(latest, 'table', isTable).map((table) => ({ ...table, sides: merged(table.sides) })),
  );
  return {
    about,
    members: byId(everybody.filter(({ id }) => memberOf(id) === id)),
    seasons: recordsOf(latest, 'season', isSeason),
    evenings: recordsOf(latest, 'evening', isEvening),
    tournaments: recordsOf(latest, 'tournament', isTournament).map((it) => ({
      ...it,
      entrants: merged(it.entrants),
    })),
    tables,
    results: byId(
      readResults(latest, tables, merged).filter(
        ({ confirmed, sides }) => confirmed || sides.flat().every((id) => kept.has(id)),
      ),
    ),
    latest,
    memberOf,
  };
}

export const tablesOf = ({ tables }: ClubReading, event: string) =>
  [...tables.values()].filter((table) => table.event === event);

/** The table's match has not ended. */
export function isPlaying({ results }: ClubReading, table: WithId<Table>): boolean {
  return table.game !== null && (results.get(table.id)?.live ?? !results.has(table.id));
}

/** How often a match, a table or a tournament names somebody who is no member. */
export function strangersIn({ members, results, tables, tournaments }: ClubReading): number {
  const sides = [...results.values(), ...tables.values()].flatMap((it) => it.sides);
  return [...sides, ...tournaments.flatMap(({ entrants }) => entrants)]
    .flat()
    .filter((id) => !members.has(id)).length;
}
