// A club's changes, in words.

import { byTime, type Edit } from '../../../lib/pad/log';
import { groupBy } from '../../../lib/pad/values';
import { t } from '../../../lib/words.svelte';
import { isMember, isResult, isScore, isSeason, isTable, isTournament } from '../log/checks';
import { changeOf, type ClubReading } from '../log/reading';
import type { Evening, Score } from '../log/records';
import { nameOf, resultLine, sideName } from '../words';

/** The latest first. A pad's live scores are no changes, and nor is an undoing. */
export function changesIn(edits: Edit[]): Edit[][] {
  const listed = edits.filter(
    ({ key, value }) => !key.startsWith('undone:') && !(value as Score | null)?.live,
  );
  return [...groupBy(listed.sort(byTime), changeOf).values()].reverse();
}

const kindOf = ({ key }: Edit) => key.split(':')[0].replace('entered', 'result');
const idOf = ({ key }: Edit, part = 1) => key.split(':')[part];

/** What the edits of the same record last said before this one. */
function valueBefore(edit: Edit, all: Edit[]): unknown {
  const isEarlier = (other: Edit) =>
    other.at < edit.at &&
    kindOf(other) === kindOf(edit) &&
    idOf(other) === idOf(edit) &&
    !(other.value as Score | null)?.live;
  return all.filter(isEarlier).sort(byTime).at(-1)?.value;
}

function describeResult(reading: ClubReading, edit: Edit, before: unknown): string {
  const table = reading.tables.get(idOf(edit));
  const line = (value: unknown) => {
    if (table && isScore(value, table.sides)) return resultLine(reading, { ...value, sides: table.sides });
    return isResult(value)
      ? resultLine(reading, { ...value, sides: value.sides.map((ids) => ids.map(reading.memberOf)) })
      : '';
  };
  if (!edit.value) return t('club-did-delete', { result: line(before) });
  return t(before ? 'club-did-correct' : 'club-did-enter', {
    result: line(edit.value),
    before: line(before),
  });
}

function describeMember(reading: ClubReading, now: unknown, before: unknown): string {
  if (!isMember(now)) return t('club-did-other');
  const { name, mergedInto, retired } = now;
  if (mergedInto) return t('club-did-merge', { name, other: nameOf(reading, reading.memberOf(mergedInto)) });
  if (!isMember(before)) return t('club-did-add', { name });
  if (before.name !== name) return t('club-did-rename', { name, before: before.name });
  return t(retired ? 'club-did-retire' : 'club-did-return', { name });
}

/** A change of several kinds of record is named after the first kind here. */
const KINDS = ['club', 'tournament', 'withdrawn', 'table', 'here', 'evening', 'result', 'season', 'member'];

export function describeChange(reading: ClubReading, change: Edit[], all: Edit[]): string {
  const kind = KINDS.find((each) => change.some((edit) => kindOf(edit) === each));
  const own = change.filter((edit) => kindOf(edit) === kind);
  if (!own.length) return t('club-did-other');
  const [edit] = own;
  const { value } = edit;
  const before = valueBefore(edit, all);
  switch (kind) {
    case 'club':
      return t(before ? 'club-did-about' : 'club-did-start');
    case 'tournament':
      return t(before ? 'club-did-shorten' : 'club-did-tournament', {
        name: isTournament(value) ? value.name : '',
      });
    case 'withdrawn': {
      const ids = reading.tournaments.find(({ id }) => id === idOf(edit))?.entrants[
        Number(idOf(edit, 2))
      ] ?? [''];
      return t(value ? 'club-has-withdrawn' : 'club-returned', { name: sideName(reading, ids) });
    }
    case 'table':
      return value
        ? t('club-did-seat', { count: own.filter((each) => isTable(each.value) && each.value.game).length })
        : t('club-table-cleared', { number: isTable(before) ? before.number : '' });
    case 'here':
      return t(value ? 'club-did-come' : 'club-did-leave', {
        name: own.map((each) => nameOf(reading, reading.memberOf(idOf(each, 2)))).join(', '),
      });
    case 'evening':
      return t((value as Evening | null)?.over ? 'club-evening-ended' : 'club-did-other');
    case 'result':
      return new Set(own.map((each) => idOf(each))).size > 1
        ? t('club-did-import', { count: own.length })
        : describeResult(reading, edit, before);
    case 'season':
      return isSeason(value) ? t('club-did-season', { name: value.name }) : t('club-season-deleted');
    default:
      return own.length > 1
        ? t('club-did-add-many', { count: own.length })
        : describeMember(reading, value, before);
  }
}
