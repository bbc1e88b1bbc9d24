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

/** Whether two values say the same. Results do, whoever entered them and however much a pad has added. */
export function agree(key: string, one: unknown, other: unknown): boolean {
  const match = ({ game, day, sides, scores, names }: Result) => [game, day, sides, scores, names];
  const isResult = one && other && kindOf(key) === 'result';
  return isResult ? same(match(one as Result), match(other as Result)) : same(one ?? null, other ?? null);
}

const checked = new WeakMap<Edit, boolean>();

export function isReadable(edit: Edit): boolean {
  if (!checked.has(edit)) checked.set(edit, isRecord(edit.key, edit.value));
  return checked.get(edit) as boolean;
}

/** By key, in the order of the lists, the versions that nothing has replaced. Unreadable ones are passed over. */
export function versionsIn(edits: Edit[]): Map<string, Edit[]> {
  const groups = [...groupBy(standing(edits).filter(isReadable), ({ key }) => key).values()];
  for (const versions of groups) if (versions.length > 1) versions.sort(byRank);
  groups.sort(([a], [b]) =>
    (a.order === b.order ? a.key < b.key : (a.order ?? '') < (b.order ?? '')) ? -1 : 1,
  );
  return new Map(groups.map((versions) => [versions[0].key, versions]));
}
