// A club's changes, in words.

import type { Edit } from '../../../lib/log/edits';
import { groupBy } from '../../../lib/values';
import { t } from '../../../lib/words.svelte';
import type { ClubReading } from '../log/reading';
import {
  kindOf,
  type Evening,
  type Member,
  type Result,
  type Season,
  type Table,
  type Tournament,
} from '../log/records';
import { valueBefore } from '../log/undo';
import { changeOf, isReadable } from '../log/versions';
import { nameOf, resultLine, withdrawnName } from '../words';

/** The last to arrive first. A pad's live scores are no changes, and nor is an undoing. */
export function changesIn(edits: Edit[]): Edit[][] {
  const listed = edits.filter((edit) => kindOf(edit.key) !== 'live' && isReadable(edit));
  const changes = [...groupBy(listed, changeOf).values()];
  return changes.filter((change) => change.every(({ key }) => kindOf(key) !== 'undone')).reverse();
}

function describeResult(reading: ClubReading, now: Result | null, before: Result | null): string {
  const [result, old] = [now, before].map((it) => (it ? resultLine(reading, it) : ''));
  if (!now) return t('club-did-delete', { result: old });
  if (now.state === 'requested') return t('club-did-request', { result });
  return t(old && old !== result ? 'club-did-correct' : 'club-did-enter', { result, before: old });
}

function describeMember(reading: ClubReading, now: Member | null, before: Member | null): string {
  if (!now) return t('club-did-other');
  const { name, mergedInto, retired } = now;
  if (mergedInto) return t('club-did-merge', { name, other: nameOf(reading, reading.memberOf(mergedInto)) });
  if (!before) return t('club-did-add', { name });
  if (before.name !== name) return t('club-did-rename', { name, before: before.name });
  return t(retired ? 'club-did-retire' : 'club-did-return', { name });
}

/** A change of several kinds of record is named after the first kind here. */
const KINDS = [
  'club',
  'tournament',
  'withdrawn',
  'table',
  'here',
  'evening',
  'result',
  'season',
  'weekly',
  'member',
];

export function describeChange(reading: ClubReading, change: Edit[], byId: Map<string, Edit>): string {
  const kind = KINDS.find((each) => change.some(({ key }) => kindOf(key) === each));
  const own = change.filter(({ key }) => kindOf(key) === kind);
  if (!own.length) return t('club-did-other');
  const [{ key, value }] = own;
  const before = valueBefore(own[0], byId);
  switch (kind) {
    case 'club':
      return t(before ? 'club-did-about' : 'club-did-start');
    case 'tournament': {
      const [now, was] = [value, before] as (Tournament | null)[];
      const did = !was ? 'tournament' : now?.turns === was.turns ? 'enter-late' : 'shorten';
      return t(`club-did-${did}`, { name: now?.name ?? '' });
    }
    case 'withdrawn':
      return t(value ? 'club-has-withdrawn' : 'club-returned', { name: withdrawnName(reading, key) });
    case 'table':
      return own.some((each) => each.value)
        ? t('club-did-seat', { count: own.filter((each) => (each.value as Table | null)?.game).length })
        : t('club-table-cleared', { number: (before as Table | null)?.number ?? '' });
    case 'here':
      return t(value ? 'club-did-come' : 'club-did-leave', {
        name: own.map((each) => nameOf(reading, reading.memberOf(each.key.split(':')[2]))).join(', '),
      });
    case 'evening':
      return t((value as Evening | null)?.over ? 'club-evening-ended' : 'club-did-other');
    case 'result':
      return own.length > 1
        ? t('club-did-import', { count: own.length })
        : describeResult(reading, value as Result | null, before as Result | null);
    case 'weekly':
      return t(value ? 'club-weekly-started' : 'club-weekly-stopped');
    case 'season':
      return value ? t('club-did-season', { name: (value as Season).name }) : t('club-season-deleted');
    default:
      return own.length > 1
        ? t('club-did-add-many', { count: own.length })
        : describeMember(reading, value as Member | null, before as Member | null);
  }
}
