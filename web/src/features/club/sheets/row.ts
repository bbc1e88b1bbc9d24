// What one row of a sheet says: who played, and their scores.

import { gameSpec } from '../../../games';
import { Refused } from '../../../lib/refused';
import { padRules } from '../../pad';
import { LIMITS } from '../log/records';
import { columnsWith, isOneSideARow, says, type Layout } from './layout';
import { bothScoresIn, isAbsent, scoreIn } from './numbers';

export interface Side {
  /** The cells that name it. */
  names: string[];
  score: number;
  /** The running total that the sheet has beside the score. */
  total?: number;
}

function readScore(text: string): number {
  if (!text) throw new Refused('sheet_score_missing');
  const score = scoreIn(text);
  if (!(Math.abs(score) <= LIMITS.score)) throw new Refused('sheet_bad_score', { value: text.slice(0, 40) });
  return score;
}

/** Where the headings say who won, `780:1020` may be in either order. */
function scoresInCell(text: string, { roles, headings }: Layout): string[] {
  const scores = bothScoresIn(text);
  const [first, second] = (['team1', 'team2'] as const).map((role) =>
    Number(says('winner', headings[roles.indexOf(role)] ?? '')),
  );
  return scores?.sort((a, b) => (first - second) * (b - a)).map(String) ?? [text, text];
}

function writtenSides(cells: string[], layout: Layout): { names: string[]; score: string }[] {
  const texts = (...roles: Parameters<typeof columnsWith>[1][]) =>
    columnsWith(layout, ...roles).map((column) => cells[column] ?? '');
  const headed = columnsWith(layout, 'headed');
  if (headed.length)
    return headed.map((column) => ({ names: [layout.headings[column] ?? ''], score: cells[column] ?? '' }));
  const scores = [...texts('score'), ...texts('scores').flatMap((text) => scoresInCell(text, layout))];
  const players = texts('player');
  const apart = players.length ? players.map((name) => [name]) : [texts('team1'), texts('team2')];
  const names = isOneSideARow(layout) ? [players] : apart;
  return names.map((own, side) => ({
    names: own.filter((name) => !isAbsent(name) || /x/i.test(name)),
    score: scores[side] ?? '',
  }));
}

export const hasScores = (cells: string[], layout: Layout) =>
  writtenSides(cells, layout).some(({ score }) => !Number.isNaN(scoreIn(score)));

/** Throws `Refused`. */
export function sidesIn(cells: string[], layout: Layout): Side[] {
  const isHeaded = layout.roles.includes('headed');
  const written = writtenSides(cells, layout);
  const [totals, calls] = (['total', 'calls'] as const).map((role) =>
    columnsWith(layout, role).map((column) => cells[column] ?? ''),
  );
  // Where there are only two teams, a round in which one of them made nothing often has an empty cell.
  const mayBeEmpty = layout.rows === 'rounds' && written.length === gameSpec(layout.game).teams;
  const sides = written.flatMap(({ names, score }, side) => {
    if (isAbsent(score) && !mayBeEmpty && (isHeaded || !names.length)) return [];
    const total = totals.length === written.length && totals[side] ? readScore(totals[side]) : undefined;
    return { names, score: isAbsent(score) && mayBeEmpty ? 0 : readScore(score), total };
  });
  const withCalls =
    layout.rows === 'rounds' &&
    padRules(layout.game).written.withCalls?.(
      sides.map(({ score }) => score),
      calls,
    );
  return withCalls ? sides.map((side, index) => ({ ...side, score: withCalls[index] })) : sides;
}
