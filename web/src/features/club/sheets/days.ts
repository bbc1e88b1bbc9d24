// Dates as clubs write them. What 05/03/26 means is decided for a whole sheet.

import { attempt, Refused } from '../../../lib/refused';
import { tidy } from '../../../lib/values';
import { readDate } from '../../pad';
import { dayAt, type Day } from '../log/records';

export const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type Order = (typeof ORDERS)[number];

export interface Calendar {
  order?: Order;
  /** For dates that are written without one. */
  year?: number;
}

const SHORT = /^(\d\d?)\s*[./년-]\s*(\d\d?)\s*[./월-]\s*(\d{4}|\d\d?)(?!\d)/;
const NO_YEAR = /^(\d\d?)\s*[./월]\s*(\d\d?)[.일]?$/;
const NO_YEAR_IN_WORDS = /^(\d\d?[ .-]+[a-z]{3,9}|[a-z]{3,9}\.? \d\d?)$/;
const WEEKDAY = /\(?\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?,?|\([월화수목금토일]\)|[월화수목금토일]요일/g;

const plain = (text: string) => tidy(text).replace(WEEKDAY, '').trim();

export const lacksYear = (text: string) => NO_YEAR.test(plain(text)) || NO_YEAR_IN_WORDS.test(plain(text));

function yearFirst(text: string, { order, year }: Calendar): string {
  if (lacksYear(text)) {
    if (!year) throw new Refused('sheet_year_needed');
    const [, one, other] = text.match(NO_YEAR) ?? [];
    if (!one) return `${text} ${year}`;
    return order === 'dmy' && !text.includes('월') ? `${year}-${other}-${one}` : `${year}-${one}-${other}`;
  }
  if (/^\d{6}$/.test(text)) return `20${text}`;
  const parts = text.match(SHORT)?.slice(1);
  if (!parts) return text;
  if (!order) throw new Refused('sheet_order_needed');
  const [y, m, d] = [...'ymd'].map((part) => parts[order.indexOf(part)]);
  return y.length > 1 ? `${y.padStart(4, '20')}-${m}-${d}` : '?';
}

/** Throws `Refused`. */
export function readDay(text: string, calendar: Calendar): Day {
  const written = yearFirst(plain(text), calendar);
  const time = attempt(() => readDate('', written || '?'));
  if (time instanceof Refused) throw new Refused('sheet_bad_date', { value: text.slice(0, 40) });
  return dayAt(time);
}

const dayOrNone = (text: string, calendar: Calendar) => {
  const day = attempt(() => readDay(text, calendar));
  return day instanceof Refused ? '' : day;
};

export function looksLikeDay(text: string): boolean {
  return (
    /\d/.test(text) &&
    text.length < 40 &&
    !/^\d\d?\.00?$/.test(text) &&
    ORDERS.some((order) => dayOrNone(text, { order, year: 2024 }))
  );
}

/** A line that has nothing but a date. */
export const isOnlyDay = (line: string) =>
  looksLikeDay(line) &&
  !/\p{L}/u.test(
    plain(line).replace(/[년월일]|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/g, ''),
  );

/** Undefined if the dates can be read in more than one order. */
export function guessOrder(texts: string[]): Order | undefined {
  const unclear = [...new Set(texts.map(plain))].filter((text) => SHORT.test(text) || NO_YEAR.test(text));
  if (unclear.every((text) => /[년월]/.test(text))) return 'ymd';
  // Only those who write the day first write 05.03.2026.
  if (unclear.every((text) => /^\d+\. ?\d+\. ?\d{4}/.test(text))) return 'dmy';
  const latest = dayAt(Date.now() + 366 * 86_400_000);
  const readings = ORDERS.map((order) => {
    const days = unclear
      .map((text) => dayOrNone(text, { order, year: 2024 }))
      .filter((day) => day && day <= latest);
    return { order, days };
  });
  const most = Math.max(...readings.map(({ days }) => days.length));
  const best = readings.filter(({ days }) => days.length === most);
  return best.every(({ days }) => days.join() === best[0].days.join()) ? best[0].order : undefined;
}
