// A club's standings and results as files for a spreadsheet. The results import again as they are.

import Papa from 'papaparse';
import { gameSpec } from '../../../games';
import { teamLetter } from '../../../lib/declaration';
import { writeName } from '../../pad';
import { t } from '../../../lib/words.svelte';
import type { ClubReading, Played } from '../log/reading';
import type { MemberStanding } from '../ranking/standings';

export type Cells = (string | number | null)[][];

export function standingsCells(standings: MemberStanding[]): Cells {
  const counts = [...new Set(standings.flatMap((row) => Object.keys(row.counts)))];
  const headings = [
    'place',
    'name',
    'rating',
    'provisional',
    'played',
    'wins',
    'difference',
    ...counts.map((name) => `count-${name}`),
  ];
  return [
    headings.map((name) => t(`club-${name}`)),
    ...standings.map((row) => [
      row.place,
      row.name,
      row.rating,
      row.provisional ? t('club-provisional') : null,
      row.played,
      row.wins,
      row.difference,
      ...counts.map((name) => row.counts[name] ?? null),
    ]),
  ];
}

export function resultsCells({ members }: ClubReading, game: string, results: Played[]): Cells {
  const { teams, players } = gameSpec(game);
  const count = teams ?? Math.max(players.least, ...new Set(results.map(({ sides }) => sides.length)));
  const headings = Array.from({ length: count }, (_, side) => [
    ...(teams
      ? Array.from({ length: players.usual / teams }, (_, place) => teamLetter(side) + (place + 1))
      : [t('club-player', { number: side + 1 })]),
    t('club-score'),
  ]);
  return [
    [t('club-day'), t('pad-game'), ...headings.flat()],
    ...results.map(({ day, sides, scores }) => [
      day,
      t(`ui-${game}`),
      ...sides.flatMap((ids, side) => [...ids.map((id) => members.get(id)?.name ?? '?'), scores[side]]),
    ]),
  ];
}

export function asCsv(cells: Cells): Blob {
  const asText = (cell: Cells[0][0]) =>
    typeof cell === 'string' && !/^\d{4}-\d\d-\d\d$/.test(cell) ? writeName(cell) : cell;
  // Without the mark at the start, Excel reads Korean names as garbage.
  return new Blob([`\ufeff${Papa.unparse(cells.map((row) => row.map(asText)))}\r\n`], {
    type: 'text/csv;charset=utf-8',
  });
}

/** A text cell of a workbook is never run as a formula. */
export async function asWorkbook(sheet: string, cells: Cells): Promise<Blob> {
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  return writeWorkbook(cells, {
    sheet,
    stickyRowsCount: 1,
    columns: cells[0].map(() => ({ width: 13 })),
  }).toBlob();
}
