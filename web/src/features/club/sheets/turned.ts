// A sheet with a row for each member and a column for each game is read with its rows and columns exchanged.

import type { Rows } from '../../../lib/import/cells';
import { isAbsent, isDate, isScore, isTotalRow, says } from './cell';

const NUMBERED =
  /^(?:game|match|round|week|[gr]|게임|경기|라운드)? ?(\d+) ?(?:판|회차?|차|주차?|경기|게임|라운드|r)?$/i;
const TITLE_ROWS = 10;

/** The columns that a row heads with dates, or with 1, 2, 3. */
function gameColumns(headings: string[]): number[] {
  const days = [...headings.keys()].filter((column) => isDate(headings[column]));
  const numbered = [...headings.keys()].filter((column) => NUMBERED.test(headings[column]));
  const counts = numbered.every((column, place) => Number(headings[column].match(/\d+/)) === place + 1);
  return days.length > 1 ? days : counts ? numbered : [];
}

/** Undefined for a sheet of any other kind. Each column keeps its number, as a row. */
export function turned(rows: Rows): Rows | undefined {
  const top = rows.slice(0, TITLE_ROWS).findIndex((cells) => gameColumns(cells).length > 1);
  if (top < 0) return undefined;
  const [headings, games] = [rows[top], gameColumns(rows[top])];
  const [first, last] = [games[0], games[games.length - 1]];
  const members = rows
    .slice(top + 1)
    .filter((cells) => !isTotalRow(cells) && cells.slice(first).some(isScore));
  const isWord = (cell = '') => /\p{L}/u.test(cell) && !isScore(cell) && !isAbsent(cell);
  const [named, ...others] = [...headings.keys()].filter(
    (column) =>
      column <= last && !says(headings[column], 'other') && members.some((cells) => isWord(cells[column])),
  );
  const names = members.map((cells) => cells[named]);
  const areNames = named < first && names.every(Boolean) && new Set(names).size === Math.max(2, names.length);
  if (others.length || !areNames) return undefined;
  return headings.map((heading, column) => {
    if (column === named) return ['', ...names];
    // A heading that is merged over a day's games leaves the later ones empty.
    const isGame = games.includes(column) || (!heading && column > first && column < last);
    return isGame ? [isDate(heading) ? heading : '', ...members.map((cells) => cells[column] ?? '')] : [];
  });
}
