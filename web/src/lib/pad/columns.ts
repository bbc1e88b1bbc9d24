// How a game writes its matches in the CSV, and reads them back.
import type { Option } from '../declaration';
import type { Setup } from './setup';
import { tidy } from '../values';

export type Cells = Record<string, string | number>;
/** A row's text in a column. Throws `Refused` if the file lacks the column, unless it is optional. */
export type Cell = (column: string, optional?: 'optional') => string;

export interface Columns<R> {
  /** The suffixes of the `points_` columns, by side. */
  sides: string[];
  writeSetup(setup: Setup): Cells;
  /** Without a round, the same columns, empty. */
  writeRound(round: R | undefined): Cells;
  /** These two give what `readSetup` and `readRound` take. */
  setup(cell: Cell): unknown;
  round(cell: Cell, setup: Setup): unknown;
}

/** A column for each option that the setup has. */
export function writeOptions(options: Option[], setup: Setup): Cells {
  const write = (value: unknown) => (typeof value === 'number' ? value : value ? 'yes' : 'no');
  return Object.fromEntries(
    options.flatMap(({ name }) => (name in setup ? [[name, write(setup[name])]] : [])),
  );
}

/** A file need not have an advanced option's column. */
export function readOptions(options: Option[], cell: Cell): Cells {
  return Object.fromEntries(
    options.map(({ name, advanced }) => [name, cell(name, advanced ? 'optional' : undefined)]),
  );
}

/** A name that a spreadsheet would run as a formula, or turn into a number, goes behind an apostrophe. */
export function writeName(name: string): string {
  return /^([=+\-@'\d.(]|true$|false$)/.test(tidy(name)) ? `'${name}` : name;
}

export function readName(text: string): string {
  return text.trim().replace(/^'/, '');
}
