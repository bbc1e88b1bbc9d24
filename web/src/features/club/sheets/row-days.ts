// Which day each row of a sheet was played on.

import { attempt, Refused } from '../../../lib/refused';
import { sum, tidy } from '../../../lib/values';
import type { Day } from '../log/records';
import type { Rows } from './cells';
import { lacksYear, looksLikeDay, readDay } from './days';
import { isTotalRow, says, type Layout } from './layout';
import { hasScores } from './row';

const PARTS = { 년: /^(year|년|[년연]도)$/, 월: /^(month|월)$/, 일: /^(day|일)$/ };
const DITTO = /^(["'“”〃]+|-|상동|ditto|same)$/i;
const DAY_AND_WORDS = /^[[<■●▶#* ]*((?:\d+[./년-] ?)?\d\d?[./월-] ?\d\d?일?)\D*$/;

/** The columns of a date that has one for its month, one for its day and perhaps one for its year. */
export function datePartsIn(headings: string[]): [unit: string, column: number][] {
  const parts = Object.entries(PARTS).map(([unit, word]): [string, number] => [
    unit,
    headings.findIndex((heading) => word.test(tidy(heading))),
  ]);
  return parts.slice(1).every(([, column]) => column >= 0) ? parts.filter(([, column]) => column >= 0) : [];
}

/** The date of a row that heads an evening's results, such as `3/4 정기모임`. */
export function dayHeadedBy(cells: string[]): string {
  const filled = cells.filter(Boolean);
  if (filled.length > 2 || says('notPlayed', filled.join(' '))) return '';
  const texts = [filled.length === 1 ? filled[0] : '', filled.join(' ').match(DAY_AND_WORDS)?.[1] ?? ''];
  return texts.find(looksLikeDay) ?? '';
}

/** Each row's date as it is written, or nothing. A year or a month that is left empty is the one above. */
export function writtenDays(rows: Rows, layout: Layout): string[] {
  const parts = datePartsIn(layout.headings).filter(([, column]) => layout.roles[column] === 'day');
  const above: string[] = [];
  function inColumns(cells: string[]): string {
    if (parts.length < 2) return (cells[layout.roles.indexOf('day')] ?? '').replace(DITTO, '');
    if (!parts.some(([, column]) => /\d/.test(cells[column] ?? ''))) return '';
    for (const [unit, column] of parts)
      if (cells[column]) above[column] = cells[column].replace(unit, '') + unit;
    return parts.flatMap(([, column]) => above[column] ?? []).join(' ');
  }
  return rows.map((cells, row) => {
    const text = row >= layout.start ? inColumns(cells) : '';
    const counts = text && !isTotalRow(cells) && (hasScores(cells, layout) || looksLikeDay(text));
    return dayHeadedBy(cells) || (counts ? text : '');
  });
}

const monthOf = (day: Day) => Number(day.slice(5, 7));

/**
 * A row without a date has the one above it. Dates without a year begin in the layout's year, and go on
 * past New Year: into the next year, or into the last in a sheet that has its latest results first.
 */
export function daysOf(rows: Rows, layout: Layout): (Day | Refused | null)[] {
  const texts = writtenDays(rows, layout);
  const read = new Map([...new Set(texts)].map((text) => [text, attempt(() => readDay(text, layout))]));
  const yearless = new Set(
    [...read.keys()].filter((text) => lacksYear(text) && typeof read.get(text) === 'string'),
  );
  const inOrder = texts.filter((text) => yearless.has(text)).map((text) => read.get(text) as Day);
  const isFar = (one: Day, other: Day) => Math.abs(monthOf(one) - monthOf(other)) > 6;
  const step = (from: Day, to: Day) => Number(to > from) - Number(to < from);
  const direction =
    Math.sign(
      sum(inOrder.slice(1).map((to, place) => (isFar(inOrder[place], to) ? 0 : step(inOrder[place], to)))),
    ) || 1;

  let [year, last] = [layout.year ?? 0, inOrder[0]];
  let day: Day | Refused | null = null;
  return texts.map((text) => {
    if (text) day = read.get(text) ?? null;
    if (!yearless.has(text)) return day;
    const now = day as Day;
    if (isFar(last, now) && step(last, now) !== direction) year += direction;
    last = now;
    if (year !== layout.year) day = attempt(() => readDay(text, { ...layout, year }));
    return day;
  });
}
