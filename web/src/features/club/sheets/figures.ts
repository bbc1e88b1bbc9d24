// What a column of numbers is, going by the numbers alone.

import { sum } from '../../../lib/values';
import { scoresIn } from './cell';
import type { Column } from './columns';

export const share = <T>(items: T[], test: (item: T, index: number) => unknown) =>
  items.filter(test).length / (items.length || 1);

export const filled = (numbers: number[]) => numbers.filter((number) => !Number.isNaN(number));

export const rowsOf = (columns: Column[]) =>
  (columns[0]?.numbers ?? []).map((_, row) =>
    columns.flatMap(({ kind, cells, numbers }) => (kind === 'scores' ? scoresIn(cells[row]) : numbers[row])),
  );

/** 1, 2, 3, perhaps with repeats or fresh starts, or counting down. */
export function isCounter(column: Column): boolean {
  const numbers = filled(column.numbers);
  const counts = (list: number[]) =>
    list.slice(1).every((it, row) => [1, list[row], list[row] + 1].includes(it));
  const isLong = new Set(numbers).size > 3;
  return counts(numbers)
    ? isLong || (numbers[0] <= 1 && numbers.length > 1)
    : isLong && counts(numbers.reverse());
}

/** The sum of a row's scores and their count come first. */
function figuresOf(scores: number[]): number[] {
  const [least, most, mean] = [Math.min(...scores), Math.max(...scores), sum(scores) / scores.length];
  const lead = scores[0] - scores[1];
  const ofPairs = [sum(scores) / 2, 2 * scores.length];
  return [sum(scores), scores.length, least, most, Math.round(mean), most - least, lead, -lead, ...ofPairs];
}

/** Which figure of the other columns it is in every row, or −1. */
export function figureOf({ numbers }: Column, others: Column[]): number {
  const rows = rowsOf(others).map((row) => figuresOf(filled(row)));
  return (rows[0] ?? []).findIndex((_, kind) => rows.every((row, at) => row[kind] === numbers[at]));
}

/** Whether each row adds the points to the total, or begins with them. Calls may add a `stake` or more. */
export function addsUp({ numbers: totals }: Column, { numbers: points }: Column, stake = Infinity): boolean {
  const adds = (row: number, before: number) => (totals[row] - before - (points[row] || 0)) % stake === 0;
  const grows = totals.some((_, row) => adds(row, totals[row - 1]) && !adds(row, 0));
  return grows && totals.every((_, row) => adds(row, totals[row - 1]) || adds(row, 0));
}

export const arePlaces = (rows: number[][]) =>
  rows.every((row) => filled(row).every((it) => it === 1 + row.filter((other) => other < it).length));

export const hasRuns = ({ cells }: Column) =>
  new Set(cells).size > 1 &&
  cells.every((cell, row) => cell && [cells[row - 1], cells[row + 1]].includes(cell));
