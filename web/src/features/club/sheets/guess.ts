// Guesses a sheet's layout: it tries those that clubs use, and takes the one that explains most rows.

import { GAMES, gameSpec } from '../../../games';
import { sum, tidy } from '../../../lib/values';
import { padRules } from '../../pad';
import type { Rows, Source } from './cells';
import { columnsOf, type Column } from './columns';
import { guessOrder, looksLikeDay } from './days';
import { says, type Layout, type Role } from './layout';
import { understand } from './matches';
import { listedNames, teamNames } from './names';
import { datePartsIn, writtenDays } from './row-days';
import { turned } from './turned';

const ROWS_TO_GUESS_FROM = 120;

type Roles = [Column, Role][];

const share = <T>(items: T[], test: (item: T, index: number) => boolean) =>
  items.filter(test).length / (items.length || 1);
const filled = ({ numbers }: Column) => numbers.filter((number) => !Number.isNaN(number));

/** 1, 2, 3, perhaps with repeats or fresh starts. */
function isCounter(column: Column): boolean {
  const numbers = filled(column);
  const counts = (number: number, index: number) =>
    number === 1 || (index > 0 && [0, 1].includes(number - numbers[index - 1]));
  return (
    numbers[0] >= 0 &&
    numbers[0] <= 1 &&
    numbers.length > 1 &&
    numbers.slice(1).every((number, index) => counts(number, index + 1))
  );
}

function isRunningTotal(column: Column, others: Column[]): boolean {
  const { numbers } = column;
  return others.some((other) => {
    const points = other.numbers.map((number) => number || 0);
    const adds = (total: number, row: number) => total === numbers[row - 1] + points[row];
    return (
      other !== column &&
      numbers.some((total, row) => adds(total, row) && total !== points[row]) &&
      share(numbers, (total, row) => adds(total, row) || total === points[row]) > 0.8
    );
  });
}

/** Each row has the places 1, 2, 3 of its players. */
function arePlaces(numbers: Column[]): boolean {
  const rows = numbers[0].numbers.map((_, row) => numbers.flatMap((column) => column.numbers[row] || []));
  return rows.every((places) =>
    places.every((place) => place === 1 + places.filter((other) => other < place).length),
  );
}

/** A table of who is ahead has each member once, with wins or a rating, and no matches. */
function isStandings(columns: Column[]): boolean {
  const [names, ...others] = nameColumns(
    columns.filter(({ kind, cells }) => kind === 'text' && cells.some((cell) => /\p{L}/u.test(cell))),
  );
  return (
    names !== undefined &&
    !others.length &&
    new Set(names.cells).size === names.cells.length &&
    columns.some(
      (column) =>
        column !== names && says('record', column.heading) && column.numbers.some((number) => number > 1),
    )
  );
}

/** The roles that are the same in every layout. */
function plainRoles(columns: Column[]): Roles {
  const numbers = columns.filter(({ kind }) => kind === 'number');
  const day =
    columns.find(({ kind, heading }) => kind === 'day' && says('day', heading)) ??
    columns.find(({ kind }) => kind === 'day');
  const hasRounds = columns.some(({ heading }) => says('round', heading));
  const dayParts = datePartsIn(columns.map(({ heading }) => heading)).map(([, index]) => columns[index]);
  const days = !day || dayParts.includes(day) ? dayParts : [day];
  return columns.flatMap((column): Roles => {
    const { kind, heading } = column;
    if (days.includes(column)) return [[column, 'day']];
    if (kind === 'game' || kind === 'calls') return [[column, kind]];
    // Numbers that never repeat may count rounds, whatever they are called.
    const counts =
      !hasRounds &&
      filled(column).every((number, row, all) => number !== all[row - 1]) &&
      kind === 'number' &&
      column.cells.every(Boolean)
        ? 'round'
        : 'match';
    if (says('match', heading)) return [[column, counts]];
    if (says('other', heading) || kind === 'day') return [[column, 'skip']];
    if (says('round', heading) && !says('score', heading)) return [[column, 'round']];
    if (kind !== 'number') return [];
    if (isCounter(column) && (!heading || (column === numbers[0] && !arePlaces(numbers))))
      return [[column, counts]];
    const isTotal = numbers.length >= 4 && (says('total', heading) || isRunningTotal(column, numbers));
    return isTotal ? [[column, 'total']] : [];
  });
}

/** The two columns that most often hold a match's or a round's two scores. */
function scorePair(numbers: Column[], game: string): Column[] {
  const { isLikely } = padRules(game).written;
  const pairs = numbers
    .slice(0, 20)
    .flatMap((one, place) => numbers.slice(place + 1, 20).map((other) => [one, other]));
  const merit = ([one, other]: Column[]) =>
    share(one.numbers, (score, row) => isLikely([score || 0, other.numbers[row] || 0])) +
    share([one, other], ({ heading }) => says('score', heading)) / 10 +
    Number(filled(one).some((score) => score % 100)) / 100;
  return pairs.map((pair) => ({ pair, merit: merit(pair) })).sort((a, b) => b.merit - a.merit)[0]?.pair ?? [];
}

/** The columns that name the players, without such as the place or the winner. */
function nameColumns(texts: Column[]): Column[] {
  const hasLoser = texts.some(({ heading }) => says('loser', heading));
  const possible = texts.filter(({ heading }) => hasLoser || !says('winner', heading));
  const isTitled = ({ heading }: Column) =>
    (['names', 'winner', 'loser'] as const).some((word) => says(word, heading));
  // A heading that was merged over a team's two columns stands only in the first.
  const isUnder = ({ heading, index }: Column) =>
    !heading && possible.some((left) => left.index === index - 1 && isTitled(left));
  const titled = possible.filter((column) => isTitled(column) || isUnder(column));
  return titled.length > 1 || !possible.length ? titled : possible;
}

function teamRoles(texts: Column[], game: string): Roles {
  const full = nameColumns(texts).filter(({ cells }) => cells[0]);
  const hasTeams = ({ cells }: Column, split: typeof teamNames) =>
    share(cells.filter(Boolean), (text) => split(text).length > 1) > 0.5;
  const [listed, written] = [listedNames, teamNames].map((split) =>
    full.filter((column) => hasTeams(column, split)),
  );
  const { usual } = gameSpec(game).players;
  const chosen =
    listed.length > 1 && full.filter(({ heading }) => says('player', heading)).length < usual
      ? listed.slice(0, 2)
      : full.length >= usual
        ? full.slice(0, usual)
        : (written.length > 1 ? written : full).slice(0, 2);
  const sideBy = (heading: string) =>
    [
      /^(n|north|s|south|남|북|a ?\d)$|^(team|팀) ?[1a]\b|^[1a] ?팀/,
      /^(e|east|w|west|동|서|b ?\d)$|^(team|팀) ?[2b]\b|^[2b] ?팀/,
    ].findIndex((seats) => seats.test(tidy(heading)));
  const isBySeat = chosen.every(({ heading }) => sideBy(heading) >= 0);
  const sides = [
    chosen.map(({ heading }) => isBySeat && sideBy(heading) !== sideBy(chosen[0].heading)),
    chosen.map(({ heading }) => says('opponent', heading) !== says('opponent', chosen[0].heading)),
  ].find((isSecond) => share(isSecond, Boolean) === 0.5);
  return chosen.map((column, place) => [
    column,
    (sides?.[place] ?? place >= chosen.length / 2) ? 'team2' : 'team1',
  ]);
}

/** The first score may be the second team's, if its heading says so. */
function inOrderOf([score]: Column[], teams: Roles): Roles {
  const isNamed = (role: Role) =>
    teams.some(
      ([{ heading }, own]) => own === role && heading && tidy(score?.heading ?? '').includes(tidy(heading)),
    );
  if (isNamed('team1') || !isNamed('team2') || teams.some(([{ heading }]) => heading.length < 2))
    return teams;
  return teams.map(([column, role]) => [column, role === 'team1' ? 'team2' : 'team1']);
}

function possibleRoles(free: Column[], totals: Column[], game: string): Roles[] {
  const ofKind = (wanted: Column['kind']) => free.filter(({ kind }) => kind === wanted);
  const all = (columns: Column[], role: Role): Roles => columns.map((column) => [column, role]);
  const [numbers, names] = [ofKind('number'), nameColumns(ofKind('text'))];
  const scored = numbers.filter(({ heading }) => says('score', heading) || says('total', heading));
  // A row's only total is the sum of its colours, or of its rounds.
  const scores = (scored.length ? scored : totals.length === 1 ? totals : numbers).slice(0, names.length);
  const players = [...all(names.slice(0, scores.length), 'player'), ...all(scores, 'score')];
  const headed = numbers.filter(
    ({ heading }) => heading && !says('score', heading) && !says('total', heading),
  );
  if (!gameSpec(game).teams) return [players, all(headed, 'headed')];
  const pair = scorePair(numbers.length > 1 ? numbers : totals, game);
  const teams = inOrderOf(pair, teamRoles(ofKind('text'), game));
  return [
    [...teams, ...all(pair, 'score')],
    [...teams, ...all(ofKind('scores').slice(0, 1), 'scores')],
    all(pair, 'headed'),
    all(headed, 'headed'),
    players,
    ...[1, 2].map((count) => [...all(names.slice(0, count), 'player'), ...all(scores.slice(0, 1), 'score')]),
  ];
}

function rowKind(layout: Layout, columns: Column[]): Layout['rows'] {
  const { isSeries, written } = padRules(layout.game);
  const { roles } = layout;
  if (isSeries || roles.includes('player')) return 'matches';
  const scores = columns.filter(({ index }) => ['score', 'headed'].includes(roles[index]));
  const rows = (scores[0]?.cells ?? []).map((_, row) => scores.map(({ numbers }) => numbers[row] || 0));
  const isRound = (points: number[]) => written.isRound?.(points) ?? false;
  // The last row may be a total that does not say so.
  const areRounds = rows.length > 0 && share(rows.length > 2 ? rows.slice(0, -1) : rows, isRound) > 0.9;
  const hasNames = roles.includes('team1');
  const teamsOf = (row: number) =>
    columns
      .filter(({ index }) => roles[index].startsWith('team'))
      .map(({ cells }) => cells[row])
      .join('');
  // A tournament has rounds too, and its teams change from row to row.
  const staysSeated =
    !hasNames || share(rows, (_, row) => !teamsOf(row) || teamsOf(row) === teamsOf(row - 1)) >= 0.5;
  if (areRounds && staysSeated && (rows.length > 1 || roles.includes('round'))) return 'rounds';
  const steps = share(
    rows,
    (points, row) =>
      isRound(points) || (row > 0 && isRound(points.map((score, side) => score - rows[row - 1][side]))),
  );
  return staysSeated && rows.length > 2 && isRound(rows[0]) && steps > 0.9 ? 'running' : 'matches';
}

/** How many rows it explains. Those that only wait for the organiser's answer count too. */
function merit(rows: Rows, layout: Layout): number {
  const { written, teams } = padRules(layout.game);
  const { matches, leftOut } = understand(rows, {
    ...layout,
    order: layout.order ?? 'dmy',
    year: layout.year ?? 2024,
  });
  const isTeamAsOne = ({ sides }: (typeof matches)[0]) =>
    !teams && sides.flat().every((name) => listedNames(name).length > 1);
  const explained = matches.map(
    (match) => match.rowCount * (isTeamAsOne(match) ? 0 : written.isLikely(match.scores) ? 1 : 0.3),
  );
  const waiting = leftOut.map(({ code, params }) =>
    ['sheet_team_unknown', 'sheet_bad_date', 'sheet_bad_score', 'sheet_total_differs'].includes(code)
      ? 0.5 * Number(params.rows)
      : 0,
  );
  return sum(explained) + sum(waiting);
}

function bestLayout(rows: Rows, games: string[]): { layout: Layout; merit: number } {
  const { start, columns } = columnsOf(rows);
  const plain = plainRoles(columns);
  const free = isStandings(columns)
    ? []
    : columns.filter((column) => !plain.some(([taken]) => taken === column));
  const totals = plain.flatMap(([column, role]) => (role === 'total' ? column : []));
  const title = tidy(rows.slice(0, start).flat().join(' '));
  const year = Number(title.match(/(?:^|\D)(20\d\d)(?!\d)/)?.[1]) || undefined;
  const tried = games.flatMap((game) =>
    possibleRoles(free, totals, game).map((own) => {
      const chosen = new Map([...plain, ...own]);
      const roles = columns.map((column) => chosen.get(column) ?? 'skip');
      const draft: Layout = {
        game,
        start,
        headings: columns.map(({ heading }) => heading),
        roles,
        rows: 'matches',
        year,
      };
      const layout = { ...draft, rows: rowKind(draft, columns) };
      const isNamed = [game, ...padRules(game).otherNames].some((name) => title.includes(name));
      return {
        layout,
        merit:
          merit(rows, { ...layout, order: orderIn(rows, layout) }) +
          Number(isNamed) / 10 +
          columns.length / 1000,
      };
    }),
  );
  return tried.sort((a, b) => b.merit - a.merit)[0];
}

export const datesIn = (rows: Rows, layout: Layout) =>
  [...new Set(writtenDays(rows, layout))].filter(looksLikeDay);

export const orderIn = (rows: Rows, layout: Layout) => guessOrder(datesIn(rows, layout));

export interface Guess {
  rows: Rows;
  layout: Layout;
  merit: number;
  /** `rows` are the sheet's columns. */
  isTurned?: boolean;
}

/** With `game`, as a sheet of that game. Throws `Refused` if the sheet is too long. */
export function guess({ name, cuts }: Source, game?: string): Guess {
  const tried = cuts.map((cut) => ({ cut, ...bestLayout(cut(ROWS_TO_GUESS_FROM), game ? [game] : GAMES) }));
  const [{ cut, layout, merit }] = tried.sort((a, b) => b.merit - a.merit);
  const rows = cut();
  const columns = turned(rows);
  if (columns) return { ...guess({ name, cuts: [() => columns] }, game), isTurned: true };
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  // A member who came late has a column that the first rows leave empty.
  const headings = layout.roles.includes('headed') ? layout.headings : [];
  const isLate = (column: number) =>
    headings[column] &&
    column > layout.roles.indexOf('headed') &&
    rows.slice(layout.start, ROWS_TO_GUESS_FROM).every((cells) => !cells[column]) &&
    !says('other', headings[column]);
  const roles = Array.from({ length: width }, (_, column) =>
    isLate(column) && layout.rows === 'matches' ? 'headed' : (layout.roles[column] ?? 'skip'),
  );
  return { rows, merit, layout: { ...layout, roles, order: orderIn(rows, layout) } };
}
