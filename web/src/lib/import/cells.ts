// Text as rows of cells, and the limits of any sheet.

import Papa from 'papaparse';
import { Refused } from '../refused';

export const DELIMITERS = ['\t', ',', ';', '|'];
export const SHEET_LIMITS = { rows: 50_000, columns: 1000, cells: 2_000_000, sheets: 200 };

export type Rows = string[][];

/** Throws `Refused`. `cells` are those of a workbook's other sheets. */
export function checkSize(rows: number, columns: number, cells = 0): void {
  const fits = rows <= SHEET_LIMITS.rows && columns <= SHEET_LIMITS.columns;
  if (!fits || cells + rows * columns > SHEET_LIMITS.cells)
    throw new Refused('sheet_too_large', SHEET_LIMITS);
}

/** The first `count` rows, or all. Throws `Refused` if a quotation mark is out of place. */
export function splitCells(text: string, delimiter: string, count = 0): Rows {
  // A space before a quotation mark would make it part of the text.
  const tight = text.replace(new RegExp(`([${delimiter}]) +"(?!")`, 'g'), '$1"');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview: count });
  if (!errors.length) return data;
  throw Object.assign(new Refused('pad_open_quote'), { place: { row: (errors[0].row ?? 0) + 1 } });
}
