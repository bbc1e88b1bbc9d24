// Dates as people and spreadsheets write them.

import { parse } from 'date-fns';
import { tidy } from '../values';

export const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
export type Order = (typeof ORDERS)[number];

const CLOCK = /[t\s](오전|오후)? ?(\d\d?:\d\d)(:\d\d)?(?:[.,]\d+)? ?(am|pm)? ?(z|utc|gmt|[+-]\d\d:?\d\d)?$/;
const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(r?uary|ch|il|e|y|ust|t|t?ember|ober)?\b/;
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\(.*\)|[월화수목금토일]요일| [월화수목금토일]$/g;
const SHAPE = /^(\d+|[a-z]{3})([./,년월 -]+(\d+|[a-z]{3})){1,2}[.일]?$/;
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_DAY = /^[3-7]\d{4}([.,]\d+)?$/;

/** The time of day in the words of date-fns, and its pattern. */
function clockOf(text: string): string[] {
  const [, korean, time = '0:00', seconds = ':00', western, zone] = text.match(CLOCK) ?? [];
  const half = korean ? (korean === '오후' ? 'pm' : 'am') : western;
  const offset = zone?.replace(/^\D+$/, 'Z').replace(':', '');
  return [
    [time + seconds, half, offset].filter(Boolean).join(' '),
    `${half ? 'h:mm:ss a' : 'H:mm:ss'}${zone ? ' XX' : ''}`,
  ];
}

/**
 * The time that a text means, or NaN. `order` is for such as 05/03/26, and `year` for a date that has none.
 * A time without a zone is this device's.
 */
export function timeOf(written: string, order: Order, year = NaN): number {
  const text = tidy(written.slice(0, 60));
  if (SPREADSHEET_DAY.test(text))
    return new Date(1899, 11, 30, 0, 0, Math.round(Number(text.replace(',', '.')) * 86_400)).getTime();
  const day = text
    .replace(CLOCK, '')
    .replace(WEEKDAY, '')
    .replace(/(\d)(st|nd|rd|th)\b/, '$1')
    .replace(MONTH, '$1')
    .replace(/^[, ]+|[, ]+$/g, '')
    .replace(/^(\d\d|\d{4})(\d\d)(\d\d)$/, '$1년$2월$3')
    .replace(/^(\d{4}\D+\d+\D+\d+)\D+$/, '$1');
  const words = (SHAPE.test(day) && day.match(/\d+|[a-z]+/g)) || [];
  const month = words.findIndex((word) => /\D/.test(word));
  const clear = /^\d{4}|월/.test(day) ? 'ymd' : ['mdy', 'dmy'][month];
  const parts = [...(clear ?? order)].filter((part) => part !== 'y' || words.length > 2);
  const yearDigits = words[parts.indexOf('y')]?.length;
  if (!words.length || (yearDigits ? yearDigits % 2 : !year)) return NaN;
  const tokens: Record<string, string> = {
    d: 'd',
    m: month < 0 ? 'M' : 'MMM',
    y: 'y'.repeat(yearDigits ?? 0),
  };
  const [clock, clockPattern] = clockOf(text);
  const pattern = `${parts.map((part) => tokens[part]).join(' ')} ${clockPattern}`;
  const date = parse(`${words.join(' ')} ${clock}`, pattern, new Date(year || 2030, 0));
  return date.getFullYear() > 1970 && date.getFullYear() <= 2200 ? date.getTime() : NaN;
}

/** Each time that a text can mean, in one order or another. */
export const timesOf = (text: string, year?: number) =>
  [...new Set(ORDERS.map((order) => timeOf(text, order, year)))].filter((time) => !Number.isNaN(time));
