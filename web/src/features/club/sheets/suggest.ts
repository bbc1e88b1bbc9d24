// Suggests what each column means, and marks those that it is not sure of.

import { sum, tidy } from '../../../lib/values';
import { padRules } from '../../pad';
import { says, teamMarks, type Word } from './cell';
import { columnsOf, type Column } from './columns';
import { DATE_PARTS, orderOf, writtenDays } from './days';
import { addsUp, arePlaces, figureOf, filled, hasRuns, isCounter, rowsOf, share } from './figures';
import type { Layout, Role } from './layout';
import { listedNames } from './names';
import type { Sheet } from './sheet';

/** No club's match ends below this, so rows that stay under it are rounds. */
const SHORTEST_MATCH = 300;
const NO_MEMBER: Word[] = ['score', 'total', 'check', 'standings', 'part', 'winner', 'loser'];

const titled = (some: Column[], ...words: Word[]) =>
  some.filter(({ heading, isMember }) => !isMember && says(heading, ...words));
const without = (some: Column[], ...others: Column[]) => some.filter((column) => !others.includes(column));
const give = (role: Role, some: Column[]) => some.forEach((column) => (column.role = role));
const doubt = (some: Column[]) => some.forEach((column) => (column.isUnsure = true));
const hasLists = ({ cells }: Column) => share(cells.filter(Boolean), (cell) => listedNames(cell)[1]) > 0.5;
const digitsOf = (some: Column[]) => some.map(({ heading }) => heading.replace(/\D/g, '')).join('');

/** Whether a score's heading has the first word of a name's, as “Blue score” has of “Blue team”. */
function quotes(score: Column, name?: Column): boolean {
  const wordsOf = (it?: Column) =>
    tidy(it?.heading ?? '')
      .split(/team|score|점수|득점|\P{L}|팀/u)
      .filter(Boolean);
  return wordsOf(score).includes(wordsOf(name)[0]);
}

/** The role that a column's heading or its cells give away, whatever the layout. */
function plainRole({ kind, heading, cells, numbers }: Column, game: string): Role | undefined {
  const isDay = says(heading, 'day') && cells.some((cell) => /\d/.test(cell));
  if (kind === 'day' || isDay || DATE_PARTS.some((part) => part.test(heading))) return 'day';
  if (kind === 'calls') return kind;
  if (says(heading, 'serial'))
    return cells.some((cell, row) => !cell || cell === cells[row - 1]) ? 'match' : 'skip';
  if (
    says(heading, 'match') &&
    cells.some((cell) => /^([a-z ]{4,}|[가-힣 ]{2,})$/i.test(cell)) &&
    !/\d/.test(cells.join())
  )
    return 'game';
  if (says(heading, 'match', 'round')) return says(heading, 'match') ? 'match' : 'round';
  if (!kind || (says(heading, 'other', 'table', 'day') && !(kind !== 'text' && says(heading, 'score'))))
    return 'skip';
  const isSmall = kind === 'number' && filled(numbers).every((number) => number >= 0 && number <= 6);
  const isMark = (cell: string) =>
    says(cell, 'won', 'lost', 'draw', 'nth') || (says(cell, 'letter') && !says(heading, 'team'));
  const isMarked = kind === 'text' && cells.filter(Boolean).every(isMark);
  const isResult = kind === 'text' && says(heading, 'score') && cells.some((cell) => /\p{L}/u.test(cell));
  if (
    isResult ||
    (isSmall ? says(heading, 'winner', 'place', 'outcome') : isMarked && !says(heading, 'player'))
  )
    return 'winner';
  const isTally =
    (says(heading, 'tally') || padRules(game).written.isCall?.(heading.replace(/s? ?[ab12]?$/i, ''))) &&
    filled(numbers).every((it) => it >= 0 && it < 50);
  return says(heading, 'place') || (kind === 'number' && isTally) || (isSmall && says(heading, 'side'))
    ? 'skip'
    : undefined;
}

/** The columns that name the players. Where others do, one that names the winner says it again. */
function nameColumns(texts: Column[]): Column[] {
  const ranked = titled(texts, 'winner', 'loser');

  const sure = without(texts, ...ranked).filter((it) => hasLists(it) || says(it.heading, 'team', 'player'));
  // A heading that was merged over a team's two columns stands only in the first.
  const withNext = (some: Column[]) =>
    texts.filter((it) =>
      some.some(({ index }) => index === it.index || (index === it.index - 1 && !it.heading)),
    );
  if (titled(ranked, 'loser').length && sure.length < 2) return withNext(ranked);
  give('winner', titled(ranked, 'winner'));
  const players = titled(sure, 'player');
  // Beside the players' own names, a team's name or letter adds nothing.
  if (players.length > 3)
    give(
      'winner',
      without(sure, ...players).filter((it) => hasLists(it) && !says(it.heading, 'team')),
    );
  if (
    players.length > 3 ||
    (players.length &&
      titled(sure, 'side').length === 1 &&
      !sure.some(hasLists) &&
      !titled(sure, 'opponent').length)
  )
    return players;
  return sure.length > 1 || players.length ? withNext(sure) : without(texts, ...ranked);
}

/** A column for each member, or for each team. */
function headedRoles(all: Column[], numbers: Column[], texts: Column[], hasTeams: boolean): void {
  let members = without(numbers, ...titled(numbers, ...NO_MEMBER)).filter(({ heading }) => heading);
  for (const column of [...members].reverse()) {
    const figure = members.length > 2 ? figureOf(column, without(members, column)) : -1;
    // A partner, or anybody in a row or two, may have the best score or the mean.
    if (figure >= 0 && figure < (column.numbers.length > 2 && !hasTeams ? 5 : 2))
      members = without(members, column);
  }
  give('headed', members);
  // Teams' scores fit each other. Anything else may be a player's score, unless a sum or a count says who played.
  const others = all.filter(({ kind, role }) => kind === 'number' && role !== 'winner');
  const areChecked = titled(others, 'total', 'check').some((it) => [0, 1].includes(figureOf(it, members)));
  if (!hasTeams && !areChecked)
    doubt(others.filter((it) => !it.isMember && (it.role === 'headed' || !isCounter(it))));
  const grows = ({ numbers }: Column) =>
    numbers.length > 2 && numbers.slice(1).every((it, row) => it >= numbers[row]);
  if (!hasTeams && members.every(grows)) doubt(members);
  // Names down the side make it a table of something else, such as who beat whom.
  const hasNames = ({ cells }: Column) =>
    new Set(cells.filter((it) => /^\D+$/.test(it))).size === Math.max(2, cells.length);
  doubt(texts.filter((column) => column.index < members[0]?.index && hasNames(column)));
}

/** Two teams in a row, and their scores. */
function teamRoles(names: Column[], scores: Column[]): void {
  const [marks, scoreMarks] = [names, scores].map((some) => teamMarks(some.map(({ heading }) => heading)));
  const half = names.length / 2;
  const isParted = names.slice(1).every(({ index }, at) => index - names[at].index > 1 === (at + 1 === half));
  const stems = names.map(({ heading }) => tidy(heading).replace(/[\d\s]/g, ''));
  const isInOrder = titled(names, 'partner').length
    ? stems[0] !== stems[1] && /^(1122)?$/.test(digitsOf(names))
    : [stems[0], ''].includes(stems[1]) &&
      /^(1234|1212|12)?$/.test(digitsOf(names)) &&
      !/seat|자리/.test(stems[0]);
  if (half % 1 || (half > 1 && !marks && !isParted && !isInOrder)) doubt(names);

  const isOfWinner = (some: Column[]) => titled(some, 'winner', 'loser', 'ranked').length > 0;
  const isRanked =
    scores.length > 1 ? isOfWinner(scores) && !isOfWinner(names) : isOfWinner([...names, ...scores]);
  const isPaired = stems[0] === stems[1] && stems[1] !== stems[2] && !titled(names, 'partner').length;
  const isSecond = names.map((_, at) => (marks && !isPaired ? marks[at] !== marks[0] : at >= half));
  const [first, second] = scores.map((it) => quotes(it, names[isSecond.indexOf(true)]));
  const isFalling = (some: Column[]) => /^[2-4].*1$/.test(digitsOf(some));
  const isReversed = [marks?.[0] ?? isFalling(names), scoreMarks?.[0] ?? isFalling(scores)];
  const isQuoted = first && second === false;
  const isSwapped =
    !isRanked && (isQuoted || (isReversed[0] !== isReversed[1] && Boolean(scoreMarks || digitsOf(scores))));
  if (isSwapped && !isQuoted && !(marks && scoreMarks && !titled(scores, 'opponent').length)) doubt(scores);
  if (!/^(12|21|1234)?$/.test(digitsOf(scores)) || (scores.length < 2 && isReversed[0] && !isRanked))
    doubt(scores);
  names.forEach((column, at) => (column.role = isSecond[at] === isSwapped ? 'team1' : 'team2'));
  give(isRanked ? 'ranked' : 'score', scores);
}

function scoreRoles(columns: Column[], game: string): void {
  const { teams, written } = padRules(game);
  const free = (kind: Column['kind']) => columns.filter((column) => !column.role && column.kind === kind);
  const names = nameColumns(free('text'));
  const numbers = without(free('number'), ...titled(free('number'), 'check'));
  const totals = numbers.filter(
    (it) => says(it.heading, 'total') || numbers.some((part) => addsUp(it, part)),
  );
  const parts = titled(numbers, 'part');
  const plain = without(numbers, ...totals, ...parts);
  const scored = titled(plain, 'score');
  const merit = (two: Column[]) =>
    share(rowsOf(two), (row) => row.some(Boolean) && written.isLikely(row.map((score) => score || 0)));
  const areFinal = totals.length === teams && !plain.some((it) => addsUp(totals[0], it, 100));
  const few = (plain.length > 1 && !areFinal ? plain : totals).slice(0, 20);
  const pairs = teams ? few.flatMap((one, at) => few.slice(at + 1).map((other) => [one, other])) : [];
  const [pair] = pairs.sort((a, b) => merit(b) - merit(a));
  const isPartnered = names.length === 2 && titled(names, 'partner').length === 1;
  const isNamed =
    scored.length || titled(names, 'team', 'player', 'winner').length || !plain.every((it) => it.heading);

  if (teams && names.length > 1 && !isPartnered && (pair || free('scores').length || names.length > 2)) {
    const scores =
      free('scores').length && !(pair && merit(pair)) ? free('scores').slice(0, 1) : (pair ?? plain);
    const lists = without(names, ...titled(names, 'seat')).filter(hasLists);
    teamRoles(lists.length > 1 ? lists.slice(0, 2) : names, scores);
    doubt(lists.slice(2));
  } else if (!names.length || (plain.length > 1 && !isNamed)) {
    headedRoles(columns, teams && plain.length === teams ? plain : numbers, names, Boolean(teams));
  } else {
    const count = teams ? 1 : names.length;
    const scores = (
      totals.length === count && !scored.length ? totals : scored.length ? scored : plain
    ).slice(0, count);
    give('player', names.slice(0, teams ? 2 : scores.length));
    give('score', scores);
    if (parts.length && scores.length && figureOf(scores[0], parts) === 0) give('skip', parts);
    give('skip', [
      ...titled(free('number'), 'opponent'),
      ...(count === 1 ? titled(free('number'), 'count') : []),
    ]);
    doubt(digitsOf(names) && digitsOf(scores) && digitsOf(names) !== digitsOf(scores) ? scores : []);
    doubt(scores.filter((it, at) => !quotes(it, names[at]) && names.some((name) => quotes(it, name))));
    doubt(names.filter(({ role }) => !role));
    if (!teams)
      doubt(
        without(scores, ...titled(scores, 'score', 'total')).filter(({ heading }) => /\p{L}/u.test(heading)),
      );
    // What stays the same for some rows, such as a room's name, may say who sat together.
    const unused = without(columns, ...titled(columns, 'table', 'count')).filter(
      ({ role = 'skip' }) => role === 'skip',
    );
    if (!teams && count === 1) doubt(unused.filter(hasRuns));
  }
  // Any other numbers must follow from the scores.
  const scores = columns.filter(({ role }) => ['score', 'ranked', 'headed'].includes(role ?? ''));
  const stake = columns.some(({ role }) => role === 'calls') ? 100 : Infinity;
  const isFigure = (it: Column) =>
    figureOf(it, scores) >= 0 &&
    (it.numbers.length > 2 || says(it.heading, 'total', 'check', 'winner', 'ranked'));
  const isTotal = (it: Column) => totals.includes(it) && scores.some((part) => addsUp(it, part, stake));
  doubt([...free('number').filter((column) => !isFigure(column) && !isTotal(column)), ...free('scores')]);
}

/** Where the same teams stay seated, rows may be the rounds of a match. */
function rowKind(columns: Column[], game: string): Layout['rows'] {
  const {
    written: { isRound },
    teams,
    players,
  } = padRules(game);
  const scores = columns.filter(({ role }) => role === 'score' || role === 'headed');
  const rows = rowsOf(scores).map((row) => row.map((score) => score || 0));
  const stays = ({ cells, role }: Column) =>
    !role?.startsWith('team') || share(cells.slice(1), (cell, row) => !cell || cell === cells[row]) >= 0.5;
  if (
    !isRound ||
    ![teams, players.usual].includes(scores.length) ||
    (scores.length !== teams && rowsOf(scores).flat().some(Number.isNaN)) ||
    rows.length < 2 ||
    !columns.every(stays)
  )
    return 'matches';
  const steps = rows.map((row, at) => row.map((score, side) => score - (rows[at - 1]?.[side] ?? 0)));
  const runs = isRound(rows[0]) && share(rows, (row, at) => isRound(row) || isRound(steps[at])) > 0.9;
  const isCounted = columns.some(({ role }) => role === 'round');
  if (share(rows, isRound) < 0.9) {
    if (runs && rows.length > 2) return 'running';
    if (isCounted && share(rows, isRound) >= 0.5) doubt(scores);
    return 'matches';
  }
  const isPlain = !columns.some(({ heading }) => says(heading, 'total'));
  const mayRun =
    steps.every((step) => isRound(step) && sum(step) >= 0) && sum(rows[rows.length - 1]) > sum(rows[0]);
  if (isPlain && (mayRun || rows.every((row) => Math.max(...row) >= SHORTEST_MATCH))) doubt(scores);
  return 'rounds';
}

/** `members` are the tidied names that the club knows. */
export function suggest(sheet: Sheet, game: string, members: string[] = []): Layout {
  const { start, columns } = columnsOf(sheet, game);
  for (const column of columns) {
    column.isMember = column.kind === 'number' && members.includes(tidy(column.heading));
    if (!column.isMember) column.role ??= plainRole(column, game);
  }
  const having = (role?: Role) => columns.filter((column) => column.role === role);
  const numbers = having().filter(({ kind }) => kind === 'number');
  for (const counter of arePlaces(rowsOf(numbers)) ? [] : numbers.slice(0, 1).filter(isCounter)) {
    counter.role = having('round').length ? 'match' : 'round';
    counter.isUnsure = Boolean(counter.heading) && new Set(filled(counter.numbers)).size < 3;
  }
  scoreRoles(columns, game);
  const rows = rowKind(columns, game);
  // Numbers that never repeat count rounds, whatever they are called.
  const counts = ({ cells }: Column) => cells.every((cell, row) => cell && cell !== cells[row - 1]);
  if (rows !== 'matches' && !having('round').length) give('round', having('match').filter(counts));
  if (rows !== 'matches') give('skip', having('winner'));
  else give('match', [...having('round'), ...titled(having('skip'), 'table')]);
  const title = [sheet.name, ...sheet.rows.slice(0, start).flat()].join(' ');
  const layout = {
    ...{ game, start, rows, year: Number(title.match(/(?:^|\D)(20\d\d)(?!\d)/)?.[1]) || undefined },
    headings: columns.map(({ heading }) => heading),
    roles: columns.map(({ role }) => role ?? 'skip'),
    unsure: columns.flatMap(({ isUnsure, index }) => (isUnsure ? index : [])),
  };
  return { ...layout, order: orderOf(writtenDays(sheet.rows, layout)) };
}
