// The matches in a sheet, and the rows that are left out.

import { GAMES, gameSpec } from '../../../games';
import { at, attempt, Refused } from '../../../lib/refused';
import { blankSetup, LONGEST_NAME } from '../../../lib/pad/setup';
import { groupBy, same, sum, tidy } from '../../../lib/values';
import { padRules } from '../../pad';
import { fitsGame, type Day, type Result, type Sides } from '../log/records';
import type { Rows } from './cells';
import { columnsWith, isOneSideARow, isTotalRow, type Layout, type Role } from './layout';
import { aliasOf, listedNames, teamNames, type Aliases } from './names';
import { dayHeadedBy, daysOf } from './row-days';
import { hasScores, sidesIn, type Side } from './row';

/** A result whose sides have names, and not yet members. */
export interface Written extends Result {
  /** Its first row, as a spreadsheet numbers it, and how many rows it has. */
  row: number;
  rowCount: number;
  /** `sides`, before the organiser said whom the nicknames stand for. */
  asWritten: Sides;
}

export interface Understood {
  matches: Written[];
  leftOut: Refused[];
}

/** The rows of one match. */
interface Gathered {
  row: number;
  day: Day | null | Refused;
  label: string;
  round: number;
  rows: Side[][];
  /** The first of its rows that could not be read. */
  fault?: Refused;
}

export function gameNamed(text: string): string | undefined {
  return GAMES.find((game) => [game, ...padRules(game).otherNames].includes(tidy(text)));
}

const namesOf = (sides: Side[]) => sides.map(({ names }) => names.map(tidy));
const refusalAt = (row: number, code: string, params = {}) =>
  Object.assign(new Refused(code, params), { place: { row } });

function sidesAfter({ rows }: Gathered, layout: Layout): Side[] {
  if (isOneSideARow(layout)) return rows.flat();
  return rows[0].map(({ names }, side) => {
    const { score = 0, total } = rows.at(-1)?.[side] ?? {};
    return {
      names,
      score: total ?? (layout.rows === 'rounds' ? sum(rows.map((sides) => sides[side]?.score ?? 0)) : score),
    };
  });
}

/** A total need not say that it is one. */
function isSumOf(match: Gathered, sides: Side[], layout: Layout): boolean {
  const scores = (some: Side[]) => some.map(({ score }) => score);
  return (
    layout.rows === 'rounds' &&
    match.rows.length > 1 &&
    same(scores(sides), scores(sidesAfter(match, layout)))
  );
}

function goesOn(match: Gathered, next: Omit<Gathered, 'rows'>, sides: Side[], layout: Layout): boolean {
  if (!same(match.day, next.day) || (next.label && next.label !== match.label)) return false;
  const rules = padRules(layout.game);
  if (isOneSideARow(layout)) {
    const players = match.rows
      .flat()
      .flatMap(({ names }) => names.flatMap(listedNames))
      .map(tidy);
    const isBack = sides.some(({ names }) => names.some((name) => players.includes(tidy(name))));
    return players.length < rules.players.most && (Boolean(match.label) || !isBack);
  }
  if (layout.rows === 'matches') return false;
  if (!match.rows.length || !sides.length) return true;
  if (sides.some(({ names }) => names.length) && !same(namesOf(sides), namesOf(match.rows[0]))) return false;
  if (layout.roles.includes('round')) return !(next.round <= match.round);
  const totals = sidesAfter(match, layout).map(({ score }) => score);
  return Boolean(match.label) || !rules.isDecided(totals, [], blankSetup(rules));
}

/** Throws `Refused`. */
function resultOf(match: Gathered, layout: Layout, aliases: Aliases): Written {
  const { game } = layout;
  const { teams, players } = gameSpec(game);
  if (match.fault) throw match.fault;
  if (match.day instanceof Refused) throw match.day;
  let sides = sidesAfter(match, layout);
  if (teams && sides.length === players.usual) {
    // Each player has the team's score.
    sides = [...groupBy(sides, ({ score }) => score)].map(([score, own]) => ({
      score,
      names: own.flatMap(({ names }) => names),
    }));
  }
  if (sides.some(({ names }) => !/[\p{L}\p{N}\p{So}]/u.test(names.join(''))))
    throw new Refused('sheet_name_missing');
  const isInOneCell = ({ names }: Side) =>
    sides.length === teams && names.length === 1 && columnsWith(layout, 'team1').length < 2;
  const playersOf = (side: Side) =>
    isInOneCell(side) ? teamNames(aliasOf(side.names[0], aliases)) : side.names;
  const unknown = sides
    .filter((side) => isInOneCell(side) && playersOf(side).length < 2)
    .map(({ names }) => names[0]);
  if (unknown.length) throw new Refused('sheet_team_unknown', { team: unknown[0], teams: unknown });
  const asWritten = sides.map(playersOf);
  const names = asWritten.map((side) => side.map((name) => aliasOf(name, aliases)));
  const everybody = names.flat();
  if (!fitsGame(game, names)) throw new Refused('sheet_players', { count: everybody.length });
  const twin = everybody.find((name, place) => everybody.map(tidy).indexOf(tidy(name)) < place);
  if (twin) throw new Refused('sheet_name_twice', { name: twin });
  if (everybody.some((name) => [...name].length > LONGEST_NAME))
    throw new Refused('pad_name_too_long', { limit: LONGEST_NAME });
  const scores = sides.map(({ score }) => score);
  return {
    game,
    day: match.day,
    sides: names,
    asWritten,
    scores,
    row: match.row,
    rowCount: match.rows.length,
  };
}

/** Sorts the rows into matches. A row without a game has the one above it. */
function gather(rows: Rows, first: Layout, leftOut: Refused[]): Gathered[] {
  const gathered: Gathered[] = [];
  const days = daysOf(rows, first);
  let layout = first;
  let game = first.game;
  let open: Gathered | undefined;

  function checkTotal(match: Gathered, cells: string[]) {
    const written = attempt(() => sidesIn(cells, { ...layout, rows: 'matches' }).map(({ score }) => score));
    const scores = sidesAfter(match, layout).map(({ score }) => score);
    const isSum = !/av|mean|평균/.test(tidy(cells.join()));
    if (isSum && Array.isArray(written) && written.length === scores.length && !same(written, scores)) {
      match.fault ??= refusalAt(match.row, 'sheet_total_differs', {
        written: written.join(' : '),
        sum: scores.join(' : '),
      });
    }
  }

  rows.forEach((cells, index) => {
    const row = index + 1;
    const filled = cells.filter(Boolean);
    const cell = (role: Role) => cells[layout.roles.indexOf(role)] ?? '';
    if (!filled.length && isOneSideARow(layout) && !open?.label) open = undefined;
    if (index < layout.start || !filled.length || dayHeadedBy(cells)) return;
    if (isTotalRow(cells)) {
      if (open?.rows.length && layout.rows !== 'matches') checkTotal(open, cells);
      open = undefined;
      return void leftOut.push(refusalAt(row, 'sheet_total_row'));
    }
    if (!hasScores(cells, layout)) {
      const headed = columnsWith(layout, 'headed');
      const isSame = same(filled.map(tidy), layout.headings.filter(Boolean).map(tidy));
      if (isSame) return;
      if (!headed.length || headed.filter((column) => /\p{L}{2}/u.test(cells[column] ?? '')).length < 2) {
        return void leftOut.push(refusalAt(row, 'sheet_no_scores'));
      }
      layout = { ...layout, headings: cells };
      return void (open = undefined);
    }
    if (cell('game')) game = cell('game').split(/[\s(]/).map(gameNamed).find(Boolean) ?? '';
    if (game !== layout.game) {
      open = undefined;
      return void leftOut.push(refusalAt(row, 'sheet_other_game'));
    }

    const sides = attempt(() => at({ row }, () => sidesIn(cells, layout)));
    const next = {
      row,
      day: days[index],
      label: cell('match'),
      round: parseInt(cell('round').replace(/^\D+/, '')),
    };
    if (
      open &&
      !(sides instanceof Refused) &&
      next.round !== open.round + 1 &&
      isSumOf(open, sides, layout)
    ) {
      open = undefined;
      return void leftOut.push(refusalAt(row, 'sheet_total_row'));
    }
    if (!open || !goesOn(open, next, sides instanceof Refused ? [] : sides, layout))
      gathered.push((open = { ...next, rows: [] }));
    if (next.round) open.round = next.round;
    if (sides instanceof Refused) open.fault ??= sides;
    else open.rows.push(sides);
  });
  return gathered;
}

export function understand(rows: Rows, layout: Layout, aliases: Aliases = {}): Understood {
  const leftOut: Refused[] = [];
  const matches = gather(rows, layout, leftOut).flatMap((match) => {
    const result = attempt(() => resultOf(match, layout, aliases));
    if (!(result instanceof Refused)) return result;
    leftOut.push(
      refusalAt(rowOf(result) ?? match.row, result.code, { ...result.params, rows: match.rows.length }),
    );
    return [];
  });
  return { matches, leftOut: leftOut.sort((a, b) => (rowOf(a) ?? 0) - (rowOf(b) ?? 0)) };
}

export const rowOf = ({ place }: Refused) => (place && 'row' in place ? place.row : undefined);
