// Which version of a record counts while there are several. No clock is asked.

import { standing, type Edit } from '../../../lib/log/edits';
import { groupBy, same } from '../../../lib/values';
import { isRecord, kindOf, type Evening, type Live, type Result } from './records';

/** Edits that were made together share the start of their ids, and are undone together. */
export const CHANGE_DIGITS = 11;
export const changeOf = (edit: Edit) => edit.id.slice(0, CHANGE_DIGITS);

export const stateOf = ({ value }: Edit) => (value as Result | null)?.state;

function rankOf({ key, value }: Edit): number {
  if (!value) return 0;
  const { state, counts, edits, over } = value as Result & Live & Evening;
  if (kindOf(key) === 'live') return edits;
  if (kindOf(key) !== 'result') return over ? 2 : 1;
  return state === 'requested' ? -1 : (state ? 3 : 1) + (counts ? 1 : 0);
}

/** The one that counts comes first. */
export const byRank = (a: Edit, b: Edit) => rankOf(b) - rankOf(a) || (a.id < b.id ? -1 : 1);

/** Equal for values that say the same. Results do, whoever entered them and however much a pad has added. */
export function meaningOf(key: string, value: unknown): string {
  if (!value || kindOf(key) !== 'result') return JSON.stringify(value ?? null);
  const { game, day, sides, scores, names } = value as Result;
  return JSON.stringify([game, day, sides, scores, names]);
}

const checked = new WeakMap<Edit, boolean>();

export function isReadable(edit: Edit): boolean {
  if (!checked.has(edit)) checked.set(edit, isRecord(edit.key, edit.value));
  return checked.get(edit) as boolean;
}

/**
 * By key, in the order of the lists, the versions that nothing has replaced. An unreadable edit is passed over,
 * and an edit replaces only those of its own key.
 */
export function versionsIn(edits: Edit[]): Map<string, Edit[]> {
  const groups = [...groupBy(edits.filter(isReadable), ({ key }) => key).values()]
    .map((own) => (own.length > 1 ? standing(own).sort(byRank) : own))
    .filter((versions) => versions.length);
  groups.sort(([a], [b]) =>
    (a.order === b.order ? a.key < b.key : (a.order ?? '') < (b.order ?? '')) ? -1 : 1,
  );
  return new Map(groups.map((versions) => [versions[0].key, versions]));
}

/**
 * The edits that a phone lacks, or has in another form: a lesser link is sent less of an edit,
 * and a phone that converted version 1 may have lacked some of the log.
 */
export function newsAmong(edits: Edit[], own: Edit[]): Edit[] {
  const copies = new Map(own.map((edit) => [edit.id, edit]));
  return edits.filter((edit) => {
    const copy = copies.get(edit.id);
    return !copy || (copy.key === edit.key && !same(copy, edit));
  });
}
