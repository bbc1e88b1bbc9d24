// One row a round. Columns are found by name, so their order, their case and any others do not matter.

import Papa from 'papaparse';
import type { Cell, Cells } from '../../../lib/pad/columns';
import type { Match, Round } from '../../../lib/pad/match';
import { at, badValue, Refused } from '../../../lib/pad/refused';
import { readSetup } from '../../../lib/pad/setup';
import { fieldName, isBlank, readNumber, tidy, wholeNumber } from '../../../lib/pad/values';
import { readDate, writeDate } from './dates';
import { checkMatches, checkRounds, checkVersion, FILE_VERSION, FORMAT, readGame } from './format';

const DELIMITERS = [',', ';', '\t', '|'];
const KEY_COLUMNS = ['game', 'match', 'round'];
const HEADER_WITHIN_ROWS = 100;
/** Without it, Excel reads Korean names as garbage. */
const BYTE_ORDER_MARK = '\ufeff';

function rowsOf({ rules, started, setup, rounds }: Match, index: number): Cells[] {
  const { game, columns } = rules;
  return (rounds.length ? rounds : [undefined]).map((round, before) => {
    const points = round ? rules.points(round, setup) : [];
    return {
      game,
      match: index + 1,
      started: writeDate(started),
      ...columns.writeSetup(setup),
      round: round ? before + 1 : '',
      ...columns.writeRound(round),
      ...Object.fromEntries(columns.sides.map((label, side) => [`points_${label}`, points[side] ?? ''])),
      // Last, so that a row that was cut short can be told from one with empty cells.
      format: `${FORMAT}/${FILE_VERSION}`,
    };
  });
}

export function writeCsv(matches: Match[]): string {
  const rows = matches.flatMap(rowsOf);
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { columns })}\r\n`;
}

interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cell: Cell;
}

function isHeader(cells: string[]): boolean {
  const names = cells.map(fieldName);
  return KEY_COLUMNS.filter((column) => names.includes(column)).length >= 2;
}

function split(text: string): string[][] {
  const lines = text.replace(/\r*\n|\r/g, '\n');
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(lines, { delimiter, newline: '\n', preview });
  const delimiter = DELIMITERS.find((each) => parse(each, HEADER_WITHIN_ROWS).data.some(isHeader));
  if (!delimiter) throw new Refused('pad_no_header');
  const { data, errors } = parse(delimiter);
  if (!errors.length) return data;
  return at({ row: (errors[0].row ?? 0) + 1 }, () => {
    throw new Refused('pad_open_quote');
  });
}

function checkHeader(header: string[]): void {
  const twice = header.find((name, index) => name && header.indexOf(name) < index);
  if (twice) throw new Refused('pad_column_twice', { name: twice });
}

function readRows(text: string): Row[] {
  const rows: Row[] = [];
  let header: string[] = [];
  for (const [index, cells] of split(text).entries()) {
    if (isHeader(cells)) {
      header = cells.map(fieldName);
      at({ row: index + 1 }, () => checkHeader(header));
    } else if (header.length && !cells.every(isBlank)) {
      const names = header;
      const cell: Cell = (name, optional) => {
        if (!optional && !names.includes(name)) throw new Refused('pad_no_column', { name });
        if (!optional && names.indexOf(name) >= cells.length) throw new Refused('pad_short_row', { name });
        return cells[names.indexOf(name)] ?? '';
      };
      rows.push({ number: index + 1, cell });
    }
  }
  return rows;
}

function checkFormat(text: string): void {
  if (isBlank(text)) return;
  const [name, version = ''] = tidy(text).split('/');
  if (name !== FORMAT || Number.isNaN(wholeNumber(version))) throw badValue('format', text);
  checkVersion(wholeNumber(version));
}

/** The `points_` columns are only a convenience, but one that disagrees means that somebody edited the row. */
function readRound(cell: Cell, { rules, setup }: Match): Round {
  const round = rules.readRound(rules.columns.round(cell, setup), setup);
  for (const [side, points] of rules.points(round, setup).entries()) {
    const name = `points_${rules.columns.sides[side]}`;
    const written = cell(name, 'optional');
    if (!isBlank(written) && readNumber(name, written) !== points) {
      throw new Refused('pad_points_differ', { name, written: written.trim(), points });
    }
  }
  return round;
}

/** A match and its rounds by number, while its rows are being read. */
interface Gathered {
  match: Match;
  rounds: Map<number, Round>;
}

function gather(cell: Cell, found: Map<string, Gathered>): void {
  checkFormat(cell('format'));
  const rules = readGame(cell('game'));
  const setup = readSetup(rules, rules.columns.setup(cell));
  const started = readDate('started', cell('started', 'optional'));
  // Files that were pasted together each number their matches from 1, so the start tells them apart.
  const key = [
    rules.game,
    readNumber('match', cell('match')),
    isBlank(cell('started', 'optional')) || started,
  ].join();
  const { match, rounds } = found.get(key) ?? {
    match: { rules, started, setup, rounds: [] },
    rounds: new Map(),
  };
  found.set(key, { match, rounds });
  checkMatches(found.size);
  if (tidy(JSON.stringify(setup)) !== tidy(JSON.stringify(match.setup)))
    throw new Refused('pad_setup_differs');

  const roundColumns = ['round', ...Object.keys(rules.columns.writeRound(undefined))];
  if (roundColumns.every((name) => isBlank(cell(name, 'optional')))) return;
  const number = readNumber('round', cell('round'));
  if (rounds.has(number)) throw new Refused('pad_round_twice', { round: number });
  rounds.set(number, readRound(cell, match));
  checkRounds(rounds.size);
}

export function readCsv(text: string): Match[] {
  const found = new Map<string, Gathered>();
  for (const { number, cell } of readRows(text)) at({ row: number }, () => gather(cell, found));
  return [...found.values()].map(({ match, rounds }) => ({
    ...match,
    rounds: [...rounds].sort(([a], [b]) => a - b).map(([, round]) => round),
  }));
}
