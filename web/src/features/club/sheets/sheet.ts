// A file, or pasted text, as sheets of clean cells.

import { checkSize, DELIMITERS, SHEET_LIMITS, splitCells, type Rows } from '../../../lib/import/cells';
import { bytesOf, isWorkbook, plainLines, textsOf } from '../../../lib/import/text';
import { attempt, Refused } from '../../../lib/refused';
import { cleanName } from '../../pad';
import { isDate, isScore, scoresIn } from './cell';
import { cutLine, LINE_HEADINGS } from './lines';
import { turned } from './turned';

const LARGEST_MB = 5;
const LONGEST_CELL = 300;

export interface Sheet {
  /** A workbook's name for it, or some words as its encoding spells them. */
  name: string;
  rows: Rows;
  /** For lines of text, which have none of their own. */
  headings?: string[];
  /** `rows` are the sheet's columns. */
  isTurned?: boolean;
}

/** Without the marks by which spreadsheets keep a cell as text. Lines in one cell are names of one team. */
const cleanCell = (text: string) =>
  text &&
  cleanName(text.trim().slice(0, LONGEST_CELL).replace(/\n\s*/g, ' / '))
    .replace(/^=?"(.*)"$/, '$1')
    .replace(/^'/, '')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));

function sheetOf(name: string, written: Rows): Sheet {
  const widthOf = (cells: string[]) => cells.reduce((last, cell, column) => (cell ? column + 1 : last), 0);
  const widths = written.map(widthOf);
  const height = widths.reduce((last, width, row) => (width ? row + 1 : last), 0);
  const width = widths.reduce((most, each) => Math.max(most, each), 0);
  checkSize(height, width);
  const rows = written.slice(0, height).map((cells, row) => cells.slice(0, widths[row]).map(cleanCell));
  const columns = turned(rows);
  return { name, rows: columns ?? rows, isTurned: Boolean(columns) };
}

/** How many scores have cells of their own. One in a row counts only under a row of headings. */
function scoreCells(text: string, delimiter: string): number {
  const split = attempt(() => splitCells(text.slice(0, 100_000), delimiter, 50));
  const all =
    split instanceof Refused ? text.split('\n', 50).map((line) => line.split(delimiter, 50)) : split;
  const rows = all.map((cells) => cells.slice(0, SHEET_LIMITS.columns).map(cleanCell));
  const width = rows.find((cells) => cells.filter(Boolean).length > 1 && !cells.some(isScore))?.length;
  return rows.flatMap((cells) => {
    const scores = cells.flatMap((cell) => (isScore(cell) || !isDate(cell) ? scoresIn(cell) : []));
    return cells.length > 1 && (scores.length > 1 || cells.length === width) ? scores : [];
  }).length;
}

/** Throws `Refused`. */
export function textSheet(whole: string, name = ''): Sheet {
  if (whole.length > LARGEST_MB << 20) throw new Refused('pad_file_too_large', { limit: LARGEST_MB });
  const text = plainLines(whole).trimEnd();
  if (!text) throw new Refused('pad_empty_file');
  if (/^(\{\s*"|\[\s*[{[]|<|%PDF|.?PNG)|\0[^\0]{0,3}\0[^\0]{0,3}\0/.test(text.trimStart()))
    throw new Refused('sheet_not_a_sheet');
  // Excel may save empty rows of delimiters below the last result.
  const lines = text.split('\n', SHEET_LIMITS.rows);
  const kept = lines.join('\n');
  if (/[^\s,;|]/.test(text.slice(kept.length))) throw new Refused('sheet_too_large', SHEET_LIMITS);
  const counts = DELIMITERS.map((delimiter) => scoreCells(text, delimiter));
  const most = Math.max(...counts);
  if (most) return sheetOf(name, splitCells(kept, DELIMITERS[counts.indexOf(most)]));
  const rows = lines.map((line) => cutLine(cleanCell(line)));
  return { ...sheetOf(name, rows), headings: LINE_HEADINGS };
}

/** A file is told by its content, not by its name. Throws `Refused`. */
export async function sheetsIn(file: Blob): Promise<Sheet[]> {
  const bytes = await bytesOf(file, LARGEST_MB);
  const spelling = (text: string) =>
    [...new Set(text.slice(0, 5000).match(/\w{0,9}\P{ASCII}+\w*/gu))].slice(0, 3).join(', ');
  if (!isWorkbook(bytes)) return (await textsOf(bytes)).map((text) => textSheet(text, spelling(text)));
  const { sheetsOf } = await import('../../../lib/import/workbook');
  const sheets = (await sheetsOf(bytes)).filter(({ rows }) => rows.length);
  if (!sheets.length) throw new Refused('pad_empty_file');
  return sheets.map(({ name, rows }) => sheetOf(name, rows));
}
