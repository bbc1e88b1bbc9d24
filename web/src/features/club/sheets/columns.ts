// What each column of a sheet holds, going by its cells and its heading.

import type { Rows } from './cells';
import { looksLikeDay } from './days';
import { isTotalRow, says } from './layout';
import { gameNamed } from './matches';
import { bothScoresIn, isAbsent, scoreIn } from './numbers';
import { GAMES } from '../../../games';
import { padRules } from '../../pad';

export type Kind = 'empty' | 'day' | 'number' | 'scores' | 'calls' | 'game' | 'text';

export interface Column {
  index: number;
  heading: string;
  kind: Kind;
  /** One for each row of results. */
  cells: string[];
  numbers: number[];
}

const isCall = (text: string) => GAMES.some((game) => padRules(game).written.isCall?.(text));

function kindOf(text: string): Kind {
  if (isAbsent(text) || /^(vs\.?|대|:)$/i.test(text)) return 'empty';
  // A spreadsheet may show a date as 46086, 260305 or 20260305.
  if (!Number.isNaN(scoreIn(text)))
    return Math.abs(scoreIn(text)) > 30_000 && looksLikeDay(text) ? 'day' : 'number';
  if (isCall(text) && !gameNamed(text)) return 'calls';
  if (looksLikeDay(text)) return 'day';
  if (bothScoresIn(text)) return 'scores';
  return gameNamed(text) ? 'game' : 'text';
}

function mostCommon(kinds: Kind[]): Kind {
  const count = (kind: Kind) => kinds.filter((other) => other === kind).length;
  return (
    [...new Set(kinds)]
      .filter((kind) => kind !== 'empty')
      .sort((a, b) => count(b) - count(a) || Number(a === 'text') - Number(b === 'text'))[0] ?? 'empty'
  );
}

/** A heading such as “Score” may stand under another row that names the team. */
function headingsAbove(rows: Rows, start: number): string[] {
  const [own = [], above = []] = rows
    .slice(0, start)
    .filter((cells) => cells.filter(Boolean).length > 1)
    .reverse();
  return Array.from({ length: Math.max(own.length, above.length) }, (_, index) => {
    const [heading, over] = [own[index] ?? '', above[index] ?? ''];
    const isVague = /^\P{L}*$|^[([].*[)\]]$/u.test(heading)
      ? Boolean(heading)
      : says('score', heading) && !says('names', heading);
    return over && isVague ? over : heading;
  });
}

/** `start` is the index of the first row of results. */
export function columnsOf(rows: Rows): { start: number; columns: Column[] } {
  const kinds = rows.map((cells) => cells.map(kindOf));
  const isScore = (kind: Kind) => kind === 'number' || kind === 'scores';
  const scored = [...rows.keys()].filter(
    (row) => kinds[row].some(isScore) && rows[row].filter(Boolean).length > 1 && !isTotalRow(rows[row]),
  );
  const width = Math.max(0, ...scored.map((row) => rows[row].length));
  const usual = Array.from({ length: width }, (_, index) =>
    mostCommon(scored.map((row) => kinds[row][index] ?? 'empty')),
  );
  // A title may have a number too, but not where the results have theirs.
  const fit = (row: number) =>
    kinds[row].filter((kind, index) => kind !== 'empty' && kind === usual[index]).length;
  const usualFit = scored.map(fit).sort((a, b) => a - b)[Math.floor(scored.length / 2)];
  const start = scored.find((row) => fit(row) > usualFit / 2) ?? rows.length;
  const headings = headingsAbove(rows, start);
  const results = scored.filter((row) => row >= start);
  // A player's name may be a number.
  const hasPlayers = usual.some((kind, index) => kind === 'text' && says('player', headings[index] ?? ''));
  const columns = usual.map((_, index) => {
    const cells = results.map((row) => rows[row][index] ?? '');
    const heading = headings[index] ?? '';
    const own = results.map((row) => kinds[row][index] ?? 'empty');
    const common = hasPlayers && says('player', heading) ? 'text' : mostCommon(own);
    // A club that plays many games may have ours in few rows.
    const kind = common === 'text' && own.includes('game') && !says('other', heading) ? 'game' : common;
    return {
      index,
      heading,
      cells,
      numbers: cells.map(scoreIn),
      kind: kind !== 'empty' && kind !== 'number' && says('day', heading) ? 'day' : kind,
    };
  });
  return { start, columns };
}
