// A file, or pasted text, as rows of cells.

import Papa from 'papaparse';
import { Refused } from '../../../lib/refused';
import { cleanName } from '../../../lib/pad/setup';
import { decode } from '../../pad';
import { isOnlyDay, looksLikeDay } from './days';
import { bothScoresIn, scoreIn } from './numbers';

export const LARGEST_SHEET_MB = 5;
export const MOST_ROWS = 50_000;
const MOST_COLUMNS = 250;
const DELIMITERS = ['\t', ',', ';', '|'];
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];

export type Rows = string[][];

/** A workbook's sheet, or a text in one of the encodings that it may have. */
export interface Source {
  name: string;
  /** The ways to cut its first `count` lines into cells. */
  cuts: ((count?: number) => Rows)[];
}

/** Without the marks by which spreadsheets keep a cell as text. Lines in one cell are names of one team. */
function cleanCell(text: string): string {
  return cleanName(text.trim().replace(/\s*\n\s*/g, ' / '))
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'/, '');
}

function cleanRows(rows: Rows): Rows {
  if (rows.length > MOST_ROWS) throw new Refused('sheet_too_many_rows', { limit: MOST_ROWS });
  return rows.map((cells) => cells.slice(0, MOST_COLUMNS).map(cleanCell));
}

const DATE_OR_NUMBER =
  /(\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?|^\d\d?\/\d\d?(?=[ (:])|(?:\d+년 ?)?\d\d?월 ?\d\d?일|[+\-−]?\d{1,3},\d{3}\b|[+\-−]?\d+)/;

const BESIDE_NUMBERS = /^([\s:=,;()–—-]|점|vs\b\.?|to$|대 )+|([\s:=,;()–—-]|\bvs\.?)+$/gi;

/** What KakaoTalk and WhatsApp put before a message that is copied. */
const SENDER = /^\[[^\]]+\] \[[^\]]*\d:\d\d[^\]]*\] |^\[[^\]]*\d:\d\d[^\]]*\] [^:]+: /;

/** A line as somebody wrote it, such as `AB - 640 CD - 1060`: its numbers, and the words between them. */
function cutAtNumbers(line: string): string[] {
  // A dash that clings to what is before it is no minus sign.
  const spaced = line
    .normalize('NFKC')
    .trim()
    .replace(SENDER, '')
    .replace(/ ?\([월화수목금토일]\)| [월화수목금토일]요일/, '')
    .replace(/([\p{L}\d])-(?=-?\d{3,})/gu, '$1 - ');
  if (isOnlyDay(spaced)) return [spaced];
  const parts = spaced
    .replace(/^\d\d?[.)] (?=\D)/, '')
    .split(DATE_OR_NUMBER)
    .map((part, index) => (index % 2 ? part : part.replace(BESIDE_NUMBERS, '')))
    .flatMap((part) => part.split(/\s(?:vs?\.?|beats?|def\.|defeated|대)\s/i))
    .filter(Boolean);
  // The date has a column of its own, also in the lines that have none.
  const day = /^\d+[./년월-] ?\d/.test(parts[0]) ? parts.splice(0, 1)[0] : '';
  const [names, scores] = [true, false].map((isName) =>
    parts.filter((part) => /\p{L}/u.test(part) === isName),
  );
  return [
    day,
    ...(names.length === scores.length ? names.flatMap((name, side) => [name, scores[side]]) : parts),
  ];
}

/** A row has several scores in cells of their own, or one under a row of headings. */
function isTable(rows: Rows): boolean {
  const width = rows.find((cells) => cells.filter(Boolean).length > 1 && !/\d/.test(cells.join()))?.length;
  return rows.some(
    (cells) =>
      cells.filter((cell) => !Number.isNaN(scoreIn(cell))).length > (cells.length === width ? 0 : 1) ||
      cells.some((cell) => bothScoresIn(cell) && !looksLikeDay(cell)),
  );
}

export function textSource(whole: string): Source {
  // Old Windows tools end a text file with Ctrl-Z.
  const text = whole.replaceAll('\x1a', '').replace(/\r*\n|\r/g, '\n');
  if (!text.trim()) throw new Refused('pad_empty_file');
  if (text.length > LARGEST_SHEET_MB * 1024 * 1024)
    throw new Refused('pad_file_too_large', { limit: LARGEST_SHEET_MB });
  if (/^\s*(\{\s*"|\[\s*[{[]|<|%PDF)/.test(text) || /\0[^\0]{0,3}\0[^\0]{0,3}\0|^\W?PNG/.test(text))
    throw new Refused('sheet_not_a_sheet');
  const cutAt =
    (delimiter: string) =>
    (preview = MOST_ROWS + 1) => {
      // A space before a quotation mark would make it part of the text.
      const tight = text.replace(new RegExp(`([${delimiter}]) +"`, 'g'), '$1"');
      return cleanRows(Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview }).data);
    };
  const asLines = (count = MOST_ROWS + 1) => cleanRows(text.split('\n', count).map(cutAtNumbers));
  const cuts = DELIMITERS.filter((each) => text.includes(each)).map(cutAt);
  return { name: '', cuts: cuts.some((cut) => isTable(cut(50))) ? cuts : [...cuts, asLines] };
}

async function workbookSources(bytes: Uint8Array<ArrayBuffer>): Promise<Source[]> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(bytes.buffer).catch(() => {
    throw new Refused('sheet_workbook');
  });
  const asText = (cell: unknown) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
  const filled = sheets.filter(({ data }) => data.length);
  if (!filled.length) throw new Refused('pad_empty_file');
  return filled.map(({ sheet, data }) => ({
    name: sheet,
    cuts: [(count) => cleanRows(data.slice(0, count).map((cells) => cells.map(asText)))],
  }));
}

/** A file is told by its content, not by its name. Throws `Refused`. */
export async function sourcesOf(file: Blob): Promise<Source[]> {
  if (file.size > LARGEST_SHEET_MB * 1024 * 1024)
    throw new Refused('pad_file_too_large', { limit: LARGEST_SHEET_MB });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const startsWith = (start: number[]) => start.every((byte, index) => bytes[index] === byte);
  if (startsWith(OLD_EXCEL)) throw new Refused('sheet_workbook');
  if (startsWith(ZIP)) return workbookSources(bytes);
  const texts = decode(bytes);
  if (!texts.length) throw new Refused('sheet_not_a_sheet');
  const spelling = (text: string) =>
    [...new Set(text.slice(0, 5000).match(/\p{L}*[^\p{ASCII}]\p{L}*/gu))].slice(0, 3).join(', ');
  return texts.map((text) => ({ ...textSource(text), name: spelling(text) }));
}
