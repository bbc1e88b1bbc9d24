// Reads values as people type them and as spreadsheets write them.

import { wholeNumber } from './import/numbers';
import { badValue } from './refused';

/** Lower case, with full-width letters made plain and nothing invisible left. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !tidy(value));
}

export function readNumber(name: string, value: unknown): number {
  const number = typeof value === 'string' ? wholeNumber(value) : value;
  if (typeof number !== 'number' || !Number.isInteger(number)) throw badValue(name, value);
  return number;
}

const YES = ['true', 'yes', 'y', '1', 'on', '예', '네', '참'];
const NO = ['false', 'no', 'n', '0', 'off', '아니요', '아니오', '거짓'];

export function readYesNo(name: string, value: unknown): boolean {
  const word = tidy(String(value));
  if (!YES.includes(word) && !NO.includes(word)) throw badValue(name, value);
  return YES.includes(word);
}

export function readList(name: string, value: unknown, length?: number): unknown[] {
  if (!Array.isArray(value) || value.length !== (length ?? value.length)) throw badValue(name, value);
  return value;
}

/** A field's or a column's name, whatever its case and spacing: `Card Points` is `card_points`. */
export function fieldName(text: string): string {
  return tidy(text).replace(/[\s_-]+/g, '_');
}

export function readFields(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw badValue(name, value);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [fieldName(key), field]));
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** For values that were built field by field in one order, as setups and rounds are. */
export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function distinct<T>(values: T[]): T[] {
  return values.filter((value, index) => values.findIndex((other) => same(other, value)) === index);
}

export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
