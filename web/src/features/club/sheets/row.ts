// What one row of a sheet says: who played, their scores, and who won.

import { Refused } from '../../../lib/refused';
import { tidy } from '../../../lib/values';
import { padRules } from '../../pad';
import { LIMITS } from '../log/records';
import { isAbsent, says, scoreIn, scoresIn, teamMarks } from './cell';
import { columnsWith, isOneSideARow, type Layout, type Role } from './layout';
import { listedNames } from './names';

export interface Side {
  /** The cells that name it. */
  names: string[];
  score: number;
  /** What the sheet says of it, apart from the scores. */
  won?: boolean;
}

function readScore(text: string): number {
  if (isAbsent(text)) throw new Refused('sheet_score_missing');
  const score = scoreIn(text);
  if (!(Math.abs(score) <= LIMITS.score)) throw new Refused('sheet_bad_score', { value: text.slice(0, 40) });
  return score;
}

const wordsOf = (text: string) => listedNames(tidy(text)).flatMap((name) => name.split(/[ -]/));

/** Gives the sides of a row that stands under these headings. That throws `Refused`. */
export function rowReader(layout: Layout): (cells: string[]) => Side[] {
  const { teams, written } = padRules(layout.game);
  const where = (...roles: Role[]) => columnsWith(layout, ...roles);
  const [scoreColumns, winners, calls] = [
    where('headed', 'score', 'ranked'),
    where('winner'),
    where('calls'),
  ];
  const [isHeaded, isAlone] = [layout.roles.includes('headed'), isOneSideARow(layout)];
  const single = where(isHeaded ? 'headed' : 'player');
  const named = isAlone
    ? [single]
    : single.length
      ? single.map((it) => [it])
      : [where('team1'), where('team2')];
  const titles = named.map((columns) => layout.headings[columns[0]] ?? '');
  const headedWinner = isAlone || isHeaded ? -1 : titles.findIndex((title) => says(title, 'winner'));
  const marks = teamMarks(titles);
  // Where there are only two teams, a round in which one of them made nothing often has an empty cell.
  const mayBeEmpty = layout.rows === 'rounds' && named.length === teams;

  /** A winner is named by its players, its heading, its letter or number, or by “won” or “lost”. */
  function hasWon(side: number, names: string[], said: string[]): boolean | undefined {
    const isOwn = isAlone || said.length === named.length;
    const text = tidy(said[isOwn && !isAlone ? side : 0] ?? '');
    if (!text) return headedWinner < 0 ? undefined : side === headedWinner;
    const own = [...names, titles[side]].flatMap(wordsOf);
    const isNamed = (part: string) => wordsOf(part).every((word) => own.includes(word));
    const parts = !teams ? listedNames(text) : named.length > teams ? wordsOf(text) : [text];
    if (says(text, 'draw') || parts.some(isNamed)) return true;
    if (isOwn) return says(text, 'won');
    const place = Number(marks?.[side] ?? side);
    const subject = Number(/\b[b2]\b|away/i.test(layout.headings[winners[0]]));
    if (teams && says(text, 'won', 'lost')) return says(text, 'won') === (place === subject);
    return [teams && 'ab'[place], String(place + 1)].includes(
      text.replace(/team|팀|player|승리?|wins?|won|\s/g, ''),
    );
  }

  return (cells) => {
    const texts = (columns: number[], from = cells) => columns.map((column) => from[column] ?? '');
    const inOneCell = scoreColumns.length === 1 && !isAlone ? scoresIn(cells[scoreColumns[0]] ?? '') : [];
    const scores = inOneCell.length > 1 ? inOneCell.map(String) : texts(scoreColumns);
    const sides = named.flatMap((columns, side): Side[] => {
      const names = texts(columns, isHeaded ? layout.headings : cells).filter(
        (it) => !isAbsent(it) || /x/i.test(it),
      );
      const text = scores[side] ?? '';
      if (isAbsent(text) && !mayBeEmpty && (isHeaded || !names.length)) return [];
      const score = isAbsent(text) && mayBeEmpty ? 0 : readScore(text);
      return [{ names, score, won: hasWon(side, names, texts(winners)) }];
    });
    let points = sides.map(({ score }) => score);
    if (layout.roles.includes('ranked')) {
      if (!sides.some(({ won }) => won)) throw new Refused('sheet_winner_missing');
      points.sort((a, b) => (sides[0].won ? b - a : a - b));
    }
    if (layout.rows === 'rounds') points = written.withCalls?.(points, texts(calls)) ?? points;
    return sides.map((side, index) => ({ ...side, score: points[index] }));
  };
}
