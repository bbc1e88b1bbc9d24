// Who sits where on a club night.

import { GAME_SPECS, gameSpec } from '../../../games';
import { sum } from '../../../lib/values';
import type { Sides, Table } from '../log/records';
import { matchUp, Meetings, REPEAT, shuffled, SITTING_OUT, TASTE } from './matching';

export type Seated = Pick<Table, 'game' | 'sides' | 'leftOver'>;

export interface Wishes {
  game: string;
  /** Even teams, by these ratings. Without them, people who have not met lately. */
  ratingOf?: (id: string) => number;
  /** Those left over by a game of teams play a game without, if they are enough. */
  playLeftOver: boolean;
}

export interface Past {
  /** The tables of this evening, or this tournament. */
  tonight: Seated[];
  /** Earlier matches, the latest last. */
  before: { sides: Sides }[];
}

/** The game for those who are left over. */
export const SPARE_GAME = GAME_SPECS.find(({ teams }) => !teams);
const FULLEST_TABLE = 5;
const REMEMBERED = 2000;

export function timesLeftOver(tables: Seated[], id: string): number {
  return tables.filter(
    ({ game, leftOver, sides }) => (game === null || leftOver) && sides.flat().includes(id),
  ).length;
}

/** The latest match counts 1, and one about six evenings back a half. */
function lately(before: Past['before'], people: number): Meetings {
  const recent = before.slice(-REMEMBERED);
  return new Meetings(recent, (place) => 0.5 ** ((recent.length - 1 - place) / (3 * people)));
}

/** From 0 up, to between 0 and `TASTE`. */
const taste = (amount: number) => (TASTE * amount) / (amount + 1);

/**
 * Tables of two pairs. In this order: sitting out is shared, no partner is repeated, no opponent is,
 * and the teams are even or fresh. `favoured` are partners to prefer, all else being equal.
 */
export function seatInPairs(
  people: string[],
  { tonight, before }: Past,
  ratingOf?: Wishes['ratingOf'],
  favoured?: Meetings,
) {
  const met = new Meetings(tonight.filter(({ game, leftOver }) => game !== null && !leftOver));
  const earlier = lately(before, people.length);
  const ratings = new Map(people.map((id) => [id, ratingOf?.(id) ?? 0]));
  const strength = (team: string[]) => sum(team.map((id) => ratings.get(id) ?? 0));
  const uneven = (gap: number) => TASTE * Math.min(1, (gap / 2000) ** 2);
  const usual = (2 * strength(people)) / people.length;

  function asPartners(one: string, other: string): number {
    if (favoured) return favoured.asPartners(one, other) ? 0 : TASTE;
    return ratingOf ? uneven(strength([one, other]) - usual) : taste(earlier.asPartners(one, other));
  }

  const times = new Map(people.map((id) => [id, timesLeftOver(tonight, id)]));
  const fewest = Math.min(...times.values());
  const { pairs, left } = matchUp(
    people,
    (one, other) => REPEAT * met.asPartners(one, other) + asPartners(one, other),
    people.length % 4,
    (id) => SITTING_OUT * ((times.get(id) ?? 0) - fewest),
  );
  const tables = matchUp<string[]>(pairs, (one, other) =>
    ratingOf
      ? uneven(strength(one) - strength(other)) + (TASTE / 1000) * met.asOpponents(one, other)
      : REPEAT * met.asOpponents(one, other) + taste(earlier.asOpponents(one, other)),
  );
  return { tables: tables.pairs as Sides[], left };
}

/** Tables as equal in size as can be: of people who have met least, or of those nearest in rating. */
function seatSingly(people: string[], { tonight, before }: Past, ratingOf?: Wishes['ratingOf']): Sides[] {
  const [met, earlier] = [
    new Meetings(tonight.filter(({ game }) => game !== null)),
    lately(before, people.length),
  ];
  const waiting = ratingOf ? [...people].sort((a, b) => ratingOf(b) - ratingOf(a)) : [...people];
  const tables: Sides[] = [];
  for (let count = Math.ceil(people.length / FULLEST_TABLE); count > 0; count--) {
    const [size, table] = [Math.ceil(waiting.length / count), [] as string[]];
    while (table.length < size) {
      const costs = waiting.map((id) =>
        ratingOf ? 0 : REPEAT * met.asOpponents([id], table) + taste(earlier.asOpponents([id], table)),
      );
      table.push(...waiting.splice(costs.indexOf(Math.min(...costs)), 1));
    }
    tables.push(table.map((id) => [id]));
  }
  return tables;
}

/** The next tables for those who are free. None if they are too few for the game. */
export function seatEvening(
  free: string[],
  { game, ratingOf, playLeftOver }: Wishes,
  past: Past,
  random = Math.random,
): Seated[] {
  const spec = gameSpec(game);
  const people = shuffled(free, random);
  if (people.length < spec.players.least) return [];
  if (!spec.teams) return seatSingly(people, past, ratingOf).map((sides) => ({ game, sides }));
  const { tables, left } = seatInPairs(people, past, ratingOf);
  const seated: Seated[] = tables.map((sides) => ({ game, sides }));
  if (playLeftOver && SPARE_GAME && left.length >= SPARE_GAME.players.least) {
    seated.push({ game: SPARE_GAME.name, sides: left.map((id) => [id]), leftOver: true });
  } else if (left.length) {
    seated.push({ game: null, sides: [left] });
  }
  return seated;
}
