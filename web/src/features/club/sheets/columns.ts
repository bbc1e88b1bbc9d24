// What each column of a sheet holds, going by its first rows.

import { groupBy } from '../../../lib/values';
import { padRules } from '../../pad';
import { gameIn, isAbsent, isDate, isScore, isTotalRow, says, scoreIn, scoresIn } from './cell';
import type { Role } from './layout';
import type { Sheet } from './sheet';

export const FIRST_ROWS = 200;

export interface Column {
  index: number;
  heading: string;
  kind: ReturnType<typeof kindOf>;
  /** One for each row of results. */
  cells: string[];
  numbers: number[];
  role?: Role;
  isUnsure?: boolean;
  /** Its heading is the name of one of the club's members. */
  isMember?: boolean;
}

function kindOf(text: string, game: string) {
  if (isAbsent(text) || /^(vs\.?|대|:)$/i.test(text)) return undefined;
  // A spreadsheet may show a date as 46086, 260305 or 20260305.
  if (isScore(text)) return scoreIn(text) > 30_000 && isDate(text) ? 'day' : 'number';
  if (padRules(game).written.isCall?.(text)) return 'calls';
  return isDate(text) ? 'day' : scoresIn(text).length ? 'scores' : 'text';
}

function mostCommon(kinds: Column['kind'][]): Column['kind'] {
  const weight = (alike: Column['kind'][]) => alike.length - Number(alike[0] === 'text') / 2;
  return [...groupBy(kinds.filter(Boolean), String).values()].sort((a, b) => weight(b) - weight(a))[0]?.[0];
}

/** A heading such as “Score” may stand under another row that names the team. */
export function headingsAbove({ rows, headings }: Sheet, start: number): string[] {
  const titles = rows.slice(0, start).filter((cells) => cells.filter(Boolean).length > 1);
  const [own = [], above = []] = titles.reverse();
  const isVague = (text = '') => /^(\P{L}*|\(.*\)|scores?|points|점수)$/iu.test(text);
  const merged = (_: unknown, at: number) => (isVague(own[at]) && above[at]) || (own[at] ?? '');
  return headings ?? Array.from({ length: Math.max(own.length, above.length) }, merged);
}

/** `start` is the index of the first row of results. Rows that name another game are passed over. */
export function columnsOf(sheet: Sheet, game: string): { start: number; columns: Column[] } {
  const rows = sheet.rows.slice(0, FIRST_ROWS);
  const kinds = rows.map((cells) => cells.map((cell) => kindOf(cell, game)));
  const hasScore = (row: number) => kinds[row].includes('number') || kinds[row].includes('scores');
  const scored = [...rows.keys()].filter((row) => hasScore(row) && !isTotalRow(rows[row]));
  const kindIn = (some: number[], index: number) => mostCommon(some.map((row) => kinds[row][index]));
  const width = sheet.rows.reduce((most, { length }) => Math.max(most, length), 0);
  const usual = Array.from({ length: width }, (_, index) => kindIn(scored, index));
  // A title may have a number too, but not where the results have theirs.
  const fit = (row: number) => kinds[row].filter((kind, index) => kind && kind === usual[index]).length;
  const least = Math.max(1, scored.map(fit).sort((a, b) => a - b)[scored.length >> 1] / 2);
  const first =
    scored.find((row) => fit(row) > least || kinds[row].filter((kind) => kind === 'number').length > 1) ??
    scored[0] ??
    0;
  // Rows just above it whose scores are missing are results too, if their other cells fit.
  const isResult = (row: number) => row > 0 && fit(row) > usual.filter((kind) => kind === 'text').length;
  let start = first;
  while (isResult(start - 1) || (start > 1 && rows[start - 1][0] && rows[start - 1][0] === rows[first][0]))
    start--;
  const headings = headingsAbove(sheet, start);
  const games = usual.findIndex(
    (_, index) =>
      !says(headings[index], 'other', 'tally') &&
      scored.some((row) => gameIn(rows[row][index] ?? '', 'alone')),
  );
  let last = '';
  const isOurs = (row: number) => games < 0 || gameIn((last = rows[row][games] || last)) === game;
  const results = scored.filter((row) => row >= start && isOurs(row));
  const hasNames = usual.some((kind, index) => kind === 'text' && says(headings[index], 'seat'));
  // Each column is compared with each other, so a wide sheet is judged by fewer rows.
  const sample = results.slice(0, Math.max(3, 400_000 / width ** 2));
  const columns = usual.map((_, index): Column => {
    const [heading, cells] = [headings[index] ?? '', sample.map((row) => rows[row][index] ?? '')];
    // A member who came late has a column that the first rows leave empty.
    const isLate = () => sheet.rows.some((late, row) => row >= FIRST_ROWS && isScore(late[index]));
    const isName = cells.some(Boolean) && (says(heading, 'id') || (hasNames && says(heading, 'seat')));
    // Dates may stand only in the rows that name the teams.
    const isDay = start > 0 && kinds[start - 1]?.[index] === 'day';
    const kind = isName
      ? 'text'
      : (kindIn(results, index) ?? (isLate() ? 'number' : isDay ? 'day' : undefined));
    return {
      index,
      heading,
      kind,
      cells,
      numbers: cells.map(scoreIn),
      role: index === games ? 'game' : undefined,
    };
  });
  return { start, columns };
}
