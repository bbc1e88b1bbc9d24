// Which day each row was played on. What 05/03/26 means is decided for a whole sheet.

import type { Rows } from '../../../lib/import/cells';
import { ORDERS, timeOf, timesOf, type Order } from '../../../lib/import/dates';
import { Refused } from '../../../lib/refused';
import { sum } from '../../../lib/values';
import { dayAt, type Day } from '../log/records';
import { isDate, isScore, isTotalRow, says } from './cell';
import { columnsWith, type Layout } from './layout';

export const DATE_PARTS = [/^(year|년|[년연]도)$/i, /^(month|월)$/i, /^(day|일)$/i];
const DITTO = /^(["'“”〃]+|-|상동|ditto|same)$/i;
const DAY_AND_WORDS = /^[[<■●▶#* ]*((?:\d+[./년-] ?)?\d\d?[./월-] ?\d\d?일?)\D*$/;
const NOT_PLAYED = /export|creat|generat|print|updat|as of|출력|작성|생성|수정|기준|~/i;
const HALF_A_YEAR = 183 * 86_400_000;

export const lacksYear = (text: string) => !timesOf(text).length && isDate(text);

/** The date of a row that heads an evening's results, such as `3/4 정기모임`. */
export function dayHeadedBy(cells: string[]): string {
  const filled = cells.filter(Boolean);
  if (filled.length > 2 || NOT_PLAYED.test(filled.join(' '))) return '';
  return (
    [filled.length === 1 ? filled[0] : '', filled.join(' ').match(DAY_AND_WORDS)?.[1] ?? ''].find(isDate) ??
    ''
  );
}

/** Each row's date as it is written, or nothing. A year or a month that is left empty is the one above. */
export function writtenDays(rows: Rows, layout: Layout): string[] {
  const columns = columnsWith(layout, 'day');
  const parts = DATE_PARTS.map((part) => columns.find((column) => part.test(layout.headings[column])) ?? -1);
  const whole = columns.filter((column) => !parts.includes(column));
  const own = whole.find((column) => says(layout.headings[column], 'day')) ?? whole[0] ?? columns[0];
  const above: string[] = [];
  function inColumns(cells: string[]): string {
    if (parts[1] < 0 || parts[2] < 0) return (cells[own] ?? '').replace(DITTO, '');
    if (!parts.some((column) => /\d/.test(cells[column]))) return '';
    parts.forEach(
      (column, part) => cells[column] && (above[part] = parseInt(cells[column]) + '년월일'[part]),
    );
    return above.join(' ').trim();
  }
  return rows.map((cells, row) => {
    const isTitle = row < layout.start && !(row === layout.start - 1 && isDate(cells[own] ?? ''));
    const text = isTitle || isTotalRow(cells) ? '' : inColumns(cells);
    return dayHeadedBy(cells) || (text && (cells.some(isScore) || isDate(text)) ? text : '');
  });
}

/** Undefined if the dates can be read in more than one order. */
export function orderOf(written: string[]): Order | undefined {
  const texts = [...new Set(written)].filter((text) => /^\D*\d\d?\D/.test(text));
  // Only those who write the day first write 05.03.2026.
  if (texts.every((text) => /^\d+\. ?\d+\. ?\d{4}/.test(text))) return 'dmy';
  const latest = Date.now() + 2 * HALF_A_YEAR;
  const readings = ORDERS.map((order) =>
    texts.map((text) => timeOf(text, order, 2024)).filter((time) => time < latest),
  );
  const best = readings.filter((times) => readings.every(({ length }) => length <= times.length));
  return best.every((times) => times.join() === best[0].join())
    ? ORDERS[readings.indexOf(best[0])]
    : undefined;
}

/**
 * A row without a date has the one above it. Dates without a year begin in the layout's year, and go on
 * past New Year: into the next year, or into the last in a sheet that has its latest results first.
 */
export function daysOf(texts: string[], { order, year }: Layout): (Day | Refused | null)[] {
  const read = (text: string, inYear?: number) => {
    const times = order ? [timeOf(text, order, inYear)] : timesOf(text, inYear);
    if (times.length > 1) return new Refused('sheet_order_needed');
    if (times[0]) return dayAt(times[0]);
    return new Refused(!year && lacksYear(text) ? 'sheet_year_needed' : 'sheet_bad_date', { value: text });
  };
  const days = new Map([...new Set(texts)].map((text) => [text, read(text)]));
  const yearless = [...days.keys()].filter((text) => days.get(text) instanceof Refused && lacksYear(text));
  const inAnyYear = new Map(yearless.map((text) => [text, timeOf(text, order ?? 'mdy', 2024)]));
  const times = texts.flatMap((text) => inAnyYear.get(text) || []);
  const steps = times.map((time, place) => time - (times[place - 1] ?? time));
  const direction = Math.sign(sum(steps.filter((step) => Math.abs(step) < HALF_A_YEAR).map(Math.sign))) || 1;

  let day: Day | Refused | null = null;
  let [thisYear, place] = [year, 0];
  return texts.map((text) => {
    if (!thisYear || !inAnyYear.get(text)) return (day = text ? (days.get(text) ?? null) : day);
    if (steps[place++] * direction < -HALF_A_YEAR) thisYear += direction;
    return (day = read(text, thisYear));
  });
}
