// Sorts a sheet's rows into matches.

import type { Rows } from '../../../lib/import/cells';
import { attempt, Refused } from '../../../lib/refused';
import { same, tidy } from '../../../lib/values';
import { padRules, blankSetup } from '../../pad';
import type { Day } from '../log/records';
import { gameIn, isAbsent, isTotalRow, says, scoresIn } from './cell';
import { dayHeadedBy, daysOf, writtenDays } from './days';
import { columnsWith, isOneSideARow, type Layout } from './layout';
import { listedNames } from './names';
import { rowReader, type Side } from './row';

/** The rows of one match. */
export interface Gathered {
  /** Its first row, as a spreadsheet numbers it. */
  row: number;
  day: Day | null | Refused;
  label: string;
  round: number;
  rows: number;
  sides: Side[];
  /** The first of its rows that could not be read. */
  fault?: Refused;
  /** The sheet does not say where it begins or ends. */
  isUnclear?: boolean;
}

export const refusalAt = (row: number, code: string, params = {}) =>
  Object.assign(new Refused(code, params), { place: { row } });

export const scoresOf = (sides: Side[]) => sides.map(({ score }) => score);
const namesOf = (sides: Side[]) => sides.flatMap(({ names }) => names.flatMap(listedNames)).map(tidy);

export function gather(rows: Rows, first: Layout): { gathered: Gathered[]; leftOut: Refused[] } {
  const rules = padRules(first.game);
  const [setup, written, isAlone] = [blankSetup(rules), writtenDays(rows, first), isOneSideARow(first)];
  const days = daysOf(written, first);
  const [scoreColumns, labelColumns] = [
    columnsWith(first, 'headed', 'score', 'ranked'),
    columnsWith(first, 'match'),
  ];
  const mayRepeat = first.headings.some((heading) => says(heading, 'partner', 'opponent'));
  const [gathered, leftOut]: [Gathered[], Refused[]] = [[], []];
  const [byLabel, firstNames, sums] = [new Map<string, Gathered>(), new Map(), new Map<string, number>()];
  let [layout, sidesIn, game, moment, labels] = [first, rowReader(first), first.game, '', ['']];
  let open: Gathered | undefined;
  let isAfterGap = false;

  /** Without numbers for the matches, one ends when a player comes again or a third team begins, or when a team has won. */
  function goesOn(match: Gathered, sides: Side[], round: number): boolean {
    if (layout.rows === 'matches' && !isAlone) return false;
    const isLabelled = labels.some(Boolean);
    if (isAlone && isLabelled) return true;
    const [before, now] = [namesOf(match.sides), namesOf(sides)];
    if (isAfterGap && !isLabelled && round !== match.round + 1) return false;
    const isThirdTeam = rules.teams && new Set(scoresOf([...match.sides, ...sides])).size > rules.teams;
    if (isAlone)
      return !isThirdTeam && before.length < rules.players.most && !now.some((it) => before.includes(it));
    if (now.length && before.length && !same(now, before)) return false;
    return round ? !(round <= match.round) : isLabelled || !rules.isDecided(scoresOf(match.sides), [], setup);
  }

  /** A row of words is a note, or headings again. Other members' names begin a new table. */
  function readWords(cells: string[], row: number): void {
    const name = isAlone && cells[layout.roles.indexOf('player')];
    const words = scoreColumns.map((column) => cells[column] ?? '').filter((cell) => /\p{L}/u.test(cell));
    const isTable = cells.filter((cell) => says(cell, 'score', 'team', 'player', 'standings')).length > 1;
    // Only teams' scores show what game they are of, so a few words alone may head another game's results.
    const isTitle = !rules.teams && !name && open && row < rows.length && cells.filter(Boolean).length === 1;
    if (layout.roles.includes('headed') && words.length > 1 && !isTable) {
      [layout, open] = [{ ...layout, headings: cells }, undefined];
      sidesIn = rowReader(layout);
    } else if (isTable || isTitle) leftOut.push(refusalAt(row, 'sheet_headings_differ'));
    else leftOut.push(refusalAt(row, name ? 'sheet_absent' : 'sheet_no_scores', { name }));
  }

  rows.forEach((cells, index) => {
    const row = index + 1;
    const leaveOut = (code: string) => void (leftOut.push(refusalAt(row, code)), (open = undefined));
    moment = written[index] || moment;
    if (index < layout.start || dayHeadedBy(cells)) return;
    if (!cells.some(Boolean)) return void (isAfterGap = true);
    const read = attempt(() => sidesIn(cells));
    const sides = read instanceof Refused ? [] : read;
    const round = parseInt((cells[layout.roles.indexOf('round')] ?? '').replace(/^\D+/, ''));
    // A row of totals need not say that it is one.
    const soFar =
      layout.rows === 'rounds' ? scoresOf(open?.sides ?? []) : sides.map(({ names }) => sums.get(names[0]));
    const isSum = sides.length > 1 && same(scoresOf(sides), soFar);
    const isLate =
      layout.rows === 'rounds' ? open && open.rows > 1 : layout.rows === 'matches' && gathered.length > 1;
    if (isTotalRow(cells) || (isSum && isLate && round !== (open?.round ?? NaN) + 1 && !written[index])) {
      const [sum, total] = [soFar.join(' : '), scoresOf(sides).join(' : ')];
      if (open && layout.rows === 'rounds' && total && !isSum && !/av|mean|평균/i.test(cells.join()))
        open.fault ??= refusalAt(open.row, 'sheet_total_differs', { written: total, sum });
      return leaveOut('sheet_total_row');
    }
    const texts = scoreColumns.map((column) => cells[column] ?? '');
    // A player or a round whose score cannot be read spoils the whole match.
    const isPart = (isAlone || round > 0) && !texts.every(isAbsent);
    if (!texts.some((text) => scoresIn(text).length)) {
      if (same(cells.filter(Boolean).map(tidy), layout.headings.filter(Boolean).map(tidy))) return;
      if (!isPart) return readWords(cells, row);
    }
    const named = cells[layout.roles.indexOf('game')];
    if ((game = named ? (gameIn(named) ?? '') : game) !== layout.game) return leaveOut('sheet_other_game');
    for (const { names, score } of sides) sums.set(names[0], (sums.get(names[0]) ?? 0) + score);

    labels = labelColumns.map((column, place) => cells[column] || labels[place]);
    const label = [moment, ...labels].join('\n');
    // A sheet that names partners or opponents may have a match again for each of its players.
    const content =
      mayRepeat && [label, ...sides.map((side) => [namesOf([side]).sort(), side.score]).sort()].join();
    if (content && (firstNames.get(content) ?? sides[0]?.names[0]) !== sides[0]?.names[0]) return;
    firstNames.set(content, sides[0]?.names[0]);

    if (open?.label !== label || !goesOn(open, sides, round)) {
      // Rows of one day or number that had to be parted, or that stand far apart.
      const earlier = isAfterGap && !labels.some(Boolean) ? undefined : byLabel.get(label);
      const isApart = isAlone && earlier && labels.some(Boolean);
      open = isApart ? earlier : { row, day: days[index], label, round, rows: 0, sides: [] };
      open.isUnclear = isAlone
        ? Boolean(earlier)
        : layout.rows !== 'matches' &&
          (round ? round > 1 : same(earlier && namesOf(earlier.sides), namesOf(sides)));
      if (!isApart) gathered.push(open);
      byLabel.set(label, open);
    }
    const before = open.sides;
    const after = ({ names, score, won }: Side, side: number) => ({
      ...{ names: before[side]?.names ?? names, won },
      score: score + (layout.rows === 'rounds' ? (before[side]?.score ?? 0) : 0),
    });
    if (read instanceof Refused) open.fault ??= refusalAt(row, read.code, read.params);
    else if (isAlone) before.push(...sides);
    else open.sides = sides.map(after);
    [open.round, open.rows, isAfterGap] = [round || open.round, open.rows + 1, false];
  });
  return { gathered, leftOut };
}
