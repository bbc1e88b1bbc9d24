// One row a round. Columns are found by name, so their order, their case and any others do not matter.

import Papa from 'papaparse';
import { DELIMITERS, splitCells, type Rows } from '../../../lib/import/cells';
import type { Cell, Cells } from '../../../lib/pad/columns';
import type { Match, Round } from '../../../lib/pad/match';
import { at, attempt, badValue, Refused } from '../../../lib/refused';
import { readSetup, rulesFor, type Setup } from '../../../lib/pad/setup';
import { wholeNumber } from '../../../lib/import/numbers';
import { fieldName, isBlank, readNumber, tidy } from '../../../lib/values';
import { readDate, writeDate } from './dates';
import {
  checkMatches,
  checkRounds,
  checkVersion,
  FILE_VERSION,
  filedRounds,
  FORMAT,
  MOST_MATCHES,
  readGame,
  readId,
  readQuestion,
  withRounds,
  writeId,
  type FiledRound,
  type Found,
} from './format';

const KEY_COLUMNS = ['game', 'match', 'round'];
const HEADER_WITHIN_ROWS = 100;
/** Without it, Excel reads Korean names as garbage. */
const BYTE_ORDER_MARK = '\ufeff';

function rowsOf(match: Match, index: number): Cells[] {
  const { rules, id, started, setup } = match;
  const { game, columns } = rules;
  const filed: Partial<FiledRound>[] = filedRounds(match);
  return (filed.length ? filed : [{}]).map(({ round, players = setup.players, question }, before) => {
    const points = round ? rules.points(round, setup) : [];
    return {
      game,
      match: index + 1,
      started: writeDate(started),
      ...columns.writeSetup({ ...setup, players }),
      round: round ? before + 1 : '',
      ...columns.writeRound(round),
      ...Object.fromEntries(columns.sides.map((label, side) => [`points_${label}`, points[side] ?? ''])),
      ...(question && { question }),
      id: writeId(id) ?? '',
    };
  });
}

export function writeCsv(matches: Match[]): string {
  const rows = matches.flatMap(rowsOf);
  // The format comes last, so that a row that was cut short can be told from one with empty cells.
  const columns = [...new Set([...rows.flatMap(Object.keys), 'question']), 'format'];
  const format = `${FORMAT}/${FILE_VERSION}`;
  const marked = rows.map((row) => ({ ...row, format }));
  return `${BYTE_ORDER_MARK}${Papa.unparse(marked, { columns })}\r\n`;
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

function split(text: string): Rows {
  const hasHeader = (delimiter: string) =>
    text.split('\n', HEADER_WITHIN_ROWS).some((line) => isHeader(line.replaceAll('"', '').split(delimiter)));
  const delimiter = DELIMITERS.find(hasHeader);
  if (!delimiter) throw new Refused('pad_no_header');
  return splitCells(text, delimiter);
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

function readVersion(text: string): number {
  if (isBlank(text)) return 1;
  const [name, version = ''] = tidy(text).split('/');
  if (name !== FORMAT || Number.isNaN(wholeNumber(version))) throw badValue('format', text);
  checkVersion(wholeNumber(version));
  return wholeNumber(version);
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
  rounds: Map<number, FiledRound>;
}

/** Says which match a row belongs to. */
function keyOf(cell: Cell): string {
  // Files that were pasted together each number their matches from 1, so the start tells them apart.
  const started = cell('started', 'optional');
  const { game } = readGame(cell('game'));
  return [game, readNumber('match', cell('match')), isBlank(started) || readDate('started', started)].join();
}

function gather(cell: Cell, found: Map<string, Gathered>): void {
  const version = readVersion(cell('format'));
  const game = readGame(cell('game'));
  const setup = readSetup(game, game.columns.setup(cell));
  const rules = rulesFor(game, setup.players.length);
  const started = readDate('started', cell('started', 'optional'));
  const key = keyOf(cell);
  const { match, rounds } = found.get(key) ?? {
    match: { rules, id: readId(cell('id', 'optional')), started, setup, rounds: [] },
    rounds: new Map(),
  };
  found.set(key, { match, rounds });
  // Another name in a seat is somebody who took it over.
  const fixed = (it: Setup) => JSON.stringify({ ...it, players: it.players.length });
  if (fixed(setup) !== fixed(match.setup)) throw new Refused('pad_setup_differs');

  const roundColumns = ['round', ...Object.keys(rules.columns.writeRound(undefined))];
  if (roundColumns.every((name) => isBlank(cell(name, 'optional')))) return;
  const number = readNumber('round', cell('round'));
  if (rounds.has(number)) throw new Refused('pad_round_twice', { round: number });
  // Without this column, a round that does not count would look like one that does.
  const question = readQuestion(version > 1 ? cell('question') : cell('question', 'optional'));
  rounds.set(number, { round: readRound(cell, { ...match, setup }), players: setup.players, question });
  checkRounds(rounds.size);
}

/** The matches that a refused row may be a round of. A row such as a total is a round of none. */
function spoiledBy(rows: Row[], index: number): string[] {
  const keyAt = (other: number) => {
    const key = rows[other] && attempt(() => keyOf(rows[other].cell));
    return typeof key === 'string' ? [key] : [];
  };
  const numberAt = (other: number, column: string) =>
    wholeNumber(rows[other]?.cell(column, 'optional') ?? '');
  if (keyAt(index).length) return keyAt(index);
  const match = numberAt(index, 'match');
  const mayHold = (other: number) =>
    Number.isNaN(match)
      ? !Number.isNaN(numberAt(index, 'round')) && isNamed(rows[index])
      : numberAt(other, 'match') === match;
  return [index - 1, index + 1].filter(mayHold).flatMap(keyAt);
}

const isNamed = ({ cell }: Row) => !(attempt(() => readGame(cell('game'))) instanceof Refused);

function matchOf({ match, rounds }: Gathered): Match {
  const filed = [...rounds].sort(([a], [b]) => a - b).map(([, round]) => round);
  const players = filed.at(-1)?.players ?? match.setup.players;
  return withRounds({ ...match, setup: { ...match.setup, players } }, filed);
}

export function readCsv(text: string): Found {
  const found = new Map<string, Gathered>();
  const spoiled = new Set<string>();
  const leftOut: Refused[] = [];
  const rows = readRows(text);
  for (const [index, { number, cell }] of rows.entries()) {
    const refusal = attempt(() => at({ row: number }, () => gather(cell, found)));
    at({ row: number }, () => checkMatches(found.size));
    if (!(refusal instanceof Refused)) continue;
    if (leftOut.push(refusal) > MOST_MATCHES) throw leftOut[0];
    for (const key of spoiledBy(rows, index)) spoiled.add(key);
  }
  return { matches: [...found].flatMap(([key, rest]) => (spoiled.has(key) ? [] : matchOf(rest))), leftOut };
}
