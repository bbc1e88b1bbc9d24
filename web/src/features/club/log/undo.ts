// Undoing a change writes back what it replaced. Its `undone:` record only marks it in the list of changes.

import { idsOf, MOST_REPLACED, type Edit } from '../../../lib/log/edits';
import { Refused } from '../../../lib/refused';
import { editsFor, type Write } from './edits';
import { isSet, readClub, recordsOf, type ClubReading } from './reading';
import { idOf, kindOf, type Result, type Table } from './records';
import { byRank, changeOf, isReadable, meaningOf, stateOf } from './versions';

/** What counted when the edit was made. */
export function valueBefore({ key, replaces }: Edit, byId: Map<string, Edit>): unknown {
  const replaced = replaces.flatMap((id) => byId.get(id) ?? []);
  return replaced.filter((edit) => edit.key === key && isReadable(edit)).sort(byRank)[0]?.value ?? null;
}

/** How often a record names a member, an evening, a tournament or a tournament's earlier round that is not there. */
export function looseEndsIn({ latest, tables, tournaments, members, memberOf }: ClubReading): number {
  const sides = [...recordsOf<Result>(latest.values(), 'result'), ...tables.values()].flatMap(
    (it) => it.sides,
  );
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

/**
 * Undoes a change, or does it again, but for the records that were changed since. Throws `Refused` if that is all of
 * them, or if a table, a tick or a result would be left without what it belongs to.
 */
export function undoWrites(reading: ClubReading, edits: Edit[], change: string, undone: boolean): Write[] {
  const byId = new Map(edits.map((edit) => [edit.id, edit]));
  const made = edits.filter((edit) => changeOf(edit) === change && isReadable(edit));
  const writes = made.flatMap((edit): Write[] => {
    const before = valueBefore(edit, byId);
    const [from, to] = undone ? [edit.value, before] : [before, edit.value];
    const isFrom = (now?: Edit) => meaningOf(edit.key, now?.value) === meaningOf(edit.key, from);
    // Another phone's other version stays, and so does a request.
    const versions = (reading.versions.get(edit.key) ?? []).filter(
      (it, place) => isFrom(it) && (!place || stateOf(it) !== 'requested'),
    );
    return versions.length || isFrom(reading.latest.get(edit.key))
      ? [[edit.key, to, idsOf(versions.slice(0, MOST_REPLACED))]]
      : [];
  });
  if (!writes.length) throw new Refused('club_changed_since');
  const losesResult = ([key, value]: Write) =>
    kindOf(key) === 'table' && !(value as Table | null)?.game && isSet(reading, `result:${idOf(key)}`);
  if (writes.some(losesResult)) throw new Refused('club_table_has_result');

  writes.push([`undone:${change}`, undone || null]);
  const after = readClub([...edits, ...editsFor(writes, reading)]);
  if (!after || looseEndsIn(after) > looseEndsIn(reading)) throw new Refused('club_still_needed');
  return writes;
}
