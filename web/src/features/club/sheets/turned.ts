// A sheet with a row for each member and a column for each game is read with its rows and columns exchanged.

import { tidy } from '../../../lib/values';
import type { Rows } from './cells';
import { looksLikeDay } from './days';
import { isTotalRow, says } from './layout';
import { isAbsent, scoreIn } from './numbers';

const NUMBERED =
  /^(?:game|match|round|week|[gr]|게임|경기|라운드)? ?(\d+) ?(?:판|회차?|차|주차?|경기|게임|라운드|r)?$/;
const TITLE_ROWS = 10;

const isScore = (text = '') => !Number.isNaN(scoreIn(text));

/** The columns that a row heads with dates, or with 1, 2, 3. */
function gameColumns(headings: string[]): number[] {
  const days = [...headings.keys()].filter((column) => looksLikeDay(headings[column]));
  const numbered = [...headings.keys()].filter((column) => NUMBERED.test(tidy(headings[column])));
  const counts = numbered.every((column, place) => Number(headings[column].match(/\d+/)) === place + 1);
  return days.length > 1 ? days : counts ? numbered : [];
}

/** Undefined for a sheet of any other kind. Each column keeps its number, as a row. */
export function turned(rows: Rows): Rows | undefined {
  const top = rows.slice(0, TITLE_ROWS).findIndex((cells) => gameColumns(cells).length > 1);
  if (top < 0) return undefined;
  const [headings, games] = [rows[top], gameColumns(rows[top])];
  const members = rows
    .slice(top + 1)
    .filter((cells) => !isTotalRow(cells) && games.some((column) => isScore(cells[column])));
  const [named, ...others] = [...Array(games[0]).keys()].filter((column) =>
    members.some((cells) => /\p{L}/u.test(cells[column]) && !says('other', headings[column])),
  );
  const names = members.map((cells) => cells[named]);
  const hasWords = members
    .flatMap((cells) => cells.slice(games[0], games[games.length - 1] + 1))
    .some((cell) => /\p{L}/u.test(cell) && !isScore(cell) && !isAbsent(cell));
  if (hasWords || others.length || !names.every(Boolean) || new Set(names).size < Math.max(2, names.length))
    return undefined;
  return headings.map((heading, column) => {
    if (column === named) return ['', ...names];
    // A heading that is merged over a day's games leaves the later ones empty.
    const isGame =
      games.includes(column) || (!heading && column > games[0] && column < games[games.length - 1]);
    const scores = members.map((cells) => cells[column] ?? '');
    if (!isGame || scores.every(isAbsent)) return [];
    return [looksLikeDay(heading) ? heading : '', ...scores];
  });
}
