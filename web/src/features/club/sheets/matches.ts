// The matches in a sheet, the rows that are left out, and the reasons to ask before any match is offered.

import { GAMES, gameSpec } from '../../../games';
import { attempt, Refused } from '../../../lib/refused';
import { LONGEST_NAME } from '../../pad';
import { groupBy, sum, tidy } from '../../../lib/values';
import { fitsGame } from '../log/records';
import { placesBy } from '../log/reading';
import type { Result, Sides } from '../log/records';
import { gameIn } from './cell';
import { FIRST_ROWS } from './columns';
import { doubtsAbout, isLikely } from './doubts';
import { gather, refusalAt, scoresOf, type Gathered } from './gather';
import { columnsWith, type Layout } from './layout';
import { aliasOf, arePairs, teamNames, type Aliases } from './names';
import type { Side } from './row';
import type { Sheet } from './sheet';
import { suggest } from './suggest';

/** A result whose sides have names, and not yet members. */
export interface Written extends Result {
  row: number;
  /** `sides`, before the organiser said whom the nicknames stand for. */
  asWritten: Sides;
}

export const rowOf = ({ place }: Refused) => (place && 'row' in place ? place.row : 0);

/** Where each player of a team has a row or a column, partners are those with the same score. */
function sidesOf({ sides }: Gathered, { game }: Layout): Side[] {
  const { teams, players } = gameSpec(game);
  if (!teams || sides.length !== players.usual) return sides;
  return [...groupBy(sides, ({ score }) => score)].map(([score, own]) => ({
    score,
    names: [...new Set(own.flatMap(({ names }) => names))],
    won: own.find(({ won }) => won !== undefined)?.won,
  }));
}

/** Undefined unless the sheet's winner breaks a tie. Throws `Refused` if it names another than the scores. */
function placesIn(sides: Side[], game: string): number[] | undefined {
  const places = placesBy(game, scoresOf(sides));
  const winners = sides.filter(({ won }) => won);
  const isDenied = !winners.length && sides.every(({ won }, side) => places[side] > 1 || won === false);
  if (isDenied || sides.some(({ won }, side) => won && places[side] > 1))
    throw new Refused('sheet_winner_differs');
  const settled = places.map((place, side) =>
    place === 1 && winners.length && !sides[side].won ? 1 + winners.length : place,
  );
  return settled.some((place, side) => place !== places[side]) ? settled : undefined;
}

/** Throws `Refused`. */
function resultOf(
  match: Gathered,
  layout: Layout,
  aliases: Aliases,
  playersIn: (team: string) => string[],
): Written {
  const { game } = layout;
  const { teams } = gameSpec(game);
  if (match.fault) throw match.fault;
  const sides = sidesOf(match, layout);
  if (sides.some(({ names }) => !/[\p{L}\p{N}\p{So}]/u.test(names.join(''))))
    throw new Refused('sheet_name_missing');
  const isInOneCell = sides.length === teams && columnsWith(layout, 'team1').length < 2;
  const asWritten = sides.map(({ names }) =>
    isInOneCell && names.length === 1 ? playersIn(names[0]) : names,
  );
  const unknown = isInOneCell && sides.find((_, side) => asWritten[side].length < 2);
  if (match.day instanceof Refused) throw match.day;
  if (unknown) throw new Refused('sheet_team_needed', { team: unknown.names[0] });
  const names = asWritten.map((side) => side.map((name) => aliasOf(name, aliases)));
  const everybody = names.flat();
  if (!fitsGame(game, names)) throw new Refused('sheet_players', { count: everybody.length });
  const twin = everybody.map(tidy).findIndex((name, place, all) => all.indexOf(name) < place);
  if (twin >= 0) throw new Refused('sheet_name_twice', { name: everybody[twin] });
  if (everybody.some((name) => [...name].length > LONGEST_NAME))
    throw new Refused('pad_name_too_long', { limit: LONGEST_NAME });
  const places = placesIn(sides, game);
  const scores = scoresOf(sides);
  return { game, day: match.day, sides: names, asWritten, scores, ...(places && { places }), row: match.row };
}

/** No match is offered unasked while there are `doubts`. `teams` have names that do not say who plays. */
export function understand({ rows }: Sheet, layout: Layout, aliases: Aliases = {}) {
  const { gathered, leftOut } = gather(rows, layout);
  const hasPairs = arePairs(gathered.flatMap(({ sides }) => sides.flatMap(({ names }) => names)));
  const teams = new Set<string>();
  function playersIn(team: string): string[] {
    if (teamNames(team, hasPairs).length < 2) teams.add(team);
    return teamNames(aliasOf(team, aliases), hasPairs || aliasOf(team, aliases) !== team);
  }
  const matches = gathered.flatMap((match) => {
    const result = attempt(() => resultOf(match, layout, aliases, playersIn));
    if (result instanceof Refused)
      leftOut.push(refusalAt(rowOf(result) || match.row, result.code, result.params));
    return result instanceof Refused ? [] : result;
  });
  leftOut.sort((a, b) => rowOf(a) - rowOf(b));
  const having = (ending: RegExp) => leftOut.filter(({ code }) => ending.test(code));
  const waiting = having(/_needed$/);
  const found = matches.length + waiting.length;
  const doubts = [
    ...doubtsAbout(matches, gathered, layout),
    ...having(/_(differs?|absent)$/).slice(0, 3),
    ...(found ? [] : [new Refused('sheet_nothing'), ...having(/_(missing|score|date|game)$/).slice(0, 1)]),
    ...having(/_players$/).slice(0, 1),
  ];
  return { matches, leftOut, waiting, doubts, teams: [...teams], gathered };
}

export type Understood = ReturnType<typeof understand>;

function rowsExplained(match: Gathered, layout: Layout): number {
  const sides = sidesOf(match, layout);
  const isSound = isLikely(
    layout.game,
    sides.map(({ names }) => names),
    scoresOf(sides),
  );
  return match.rows * (match.fault ? 0.5 : isSound ? 1 : 0.1);
}

/** The sheet and the game to begin with: those that explain most rows, and best without a question. */
export function firstChoice(sheets: Sheet[], members?: string[]): { sheet: Sheet; layout: Layout } {
  const tried = sheets.flatMap((sheet) =>
    GAMES.map((game) => {
      const [layout, rows] = [suggest(sheet, game, members), sheet.rows.slice(0, FIRST_ROWS)];
      const titles = rows.slice(0, layout.start).filter((cells) => cells.filter(Boolean).length < 3);
      const { gathered, doubts, matches } = understand({ ...sheet, rows }, layout);
      const explained = sum(gathered.map((match) => rowsExplained(match, layout)));
      const isOther =
        (gameIn([sheet.name, ...titles].join()) ?? game) !== game && !layout.roles.includes('game');
      return {
        sheet,
        layout,
        rank: isOther ? -1 : explained * (!doubts.length ? 1 : matches.length ? 0.7 : 0.4),
      };
    }),
  );
  return tried.sort((a, b) => b.rank - a.rank)[0];
}
