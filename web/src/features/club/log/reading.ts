// What a club's edits add up to. Every phone that has the same edits reads the same from them.

import { gameSpec } from '../../../games';
import { byTime, type Edit } from '../../../lib/pad/log';
import { isAbout, isEvening, isMember, isResult, isScore, isSeason, isTable, isTournament } from './checks';
import {
  REOPENED,
  type About,
  type Confirmed,
  type Evening,
  type Member,
  type Result,
  type Score,
  type Season,
  type Sides,
  type Table,
  type Tournament,
  type WithId,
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
  const isUndone = (edit: Edit) =>
    [changeOf(edit), (edit.value as Confirmed | null)?.confirms].some((change) =>
      isSet(undoings, `undone:${change}`),
    );
  const latest = byKey(undoings.latest.size ? sorted.filter((edit) => !isUndone(edit)) : sorted);
  for (const { key, value } of latest.values()) if (value === REOPENED) latest.delete(key);
  return latest;
}

export function recordsOf<T>(
  latest: Map<string, Edit>,
  kind: string,
  isRecord: (value: unknown) => value is T,
): WithId<T>[] {
  const found: WithId<T>[] = [];
  const prefix = `${kind}:`;
  for (const { key, value } of latest.values()) {
    if (key.startsWith(prefix) && isRecord(value))
      found.push(Object.assign({}, value, { id: key.slice(prefix.length) }));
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

function readResult(
  id: string,
  value: unknown,
  table: Table | undefined,
  merged: (sides: Sides) => Sides,
  confirmed: boolean,
): Played | undefined {
  if (table ? !table.game || !isScore(value, table.sides) : !isResult(value)) return undefined;
  const { scores, places, live, rounds, counts } = value as Score;
  const { game, day, sides } = (table ?? value) as Result;
  return {
    id,
    game,
    day,
    sides: merged(sides),
    scores,
    places: places ?? placesBy(game, scores),
    live,
    rounds,
    counts,
    confirmed,
  };
}

function readResults(
  latest: Map<string, Edit>,
  tables: Map<string, Table>,
  merged: (sides: Sides) => Sides,
): Played[] {
  // A result keeps its place when the organiser confirms or corrects what a member entered.
  const counting = new Map<string, Edit>();
  for (const edit of latest.values()) {
    const id = edit.key.slice(edit.key.indexOf(':') + 1);
    if (edit.key.startsWith('result:') || (edit.key.startsWith('entered:') && !counting.has(id)))
      counting.set(id, edit);
  }
  const results: Played[] = [];
  for (const [id, { key, value }] of counting) {
    const result = readResult(id, value, tables.get(id), merged, key.startsWith('result:'));
    if (result) results.push(result);
  }
  const day = (result: Played) => result.day ?? '';
  return results.sort((a, b) => (day(a) < day(b) ? -1 : day(a) > day(b) ? 1 : 0));
}

/** Undefined if the edits hold no club. */
export function readClub(edits: Edit[]): ClubReading | undefined {
  const latest = latestEdits(edits);
  const about = latest.get('club')?.value;
  if (!isAbout(about)) return undefined;
  const everybody = recordsOf(latest, 'member', isMember);
  const memberOf = merging(byId(everybody));
  const kept = new Map(everybody.map(({ id }) => [id, memberOf(id)]));
  const hasMerged = everybody.some(({ mergedInto }) => mergedInto);
  const merged = (sides: Sides) =>
    hasMerged ? sides.map((side) => side.map((id) => kept.get(id) ?? id)) : sides;
  const tables = byId(
    recordsOf(latest, 'table', isTable).map((table) => Object.assign(table, { sides: merged(table.sides) })),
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

/** How often a record names a member, an evening, a tournament or a tournament's earlier round that is not there. */
export function looseEndsIn({
  latest,
  results,
  tables,
  tournaments,
  members,
  memberOf,
}: ClubReading): number {
  const entered = recordsOf(latest, 'entered', isResult).filter(({ id }) => !latest.has(`result:${id}`));
  const sides = [...results.values(), ...entered, ...tables.values()].flatMap((it) => it.sides);
  const people = [...sides, ...tournaments.flatMap(({ entrants }) => entrants)].flat();
  const turns = new Set([...tables.values()].map(({ event, turn }) => `${event} ${turn}`));
  const hasEvent = ({ event, turn }: Table) =>
    latest.has(`evening:${event}`) ||
    (latest.has(`tournament:${event}`) && (turn === 1 || turns.has(`${event} ${turn - 1}`)));
  const ticks = [...latest.values()].filter(({ key, value }) => value && key.startsWith('here:'));
  return (
    people.filter((id) => !members.has(memberOf(id))).length +
    [...tables.values()].filter((table) => !hasEvent(table)).length +
    ticks.filter(({ key }) => !latest.has(`evening:${key.split(':')[1]}`)).length
  );
}
