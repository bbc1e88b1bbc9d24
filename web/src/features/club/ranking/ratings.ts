// Ratings follow from the results in their order, so they are never stored.

import { rate, rating, type Rating } from 'openskill';
import { sum } from '../../../lib/values';
import type { Played } from '../log/reading';

type Match = Pick<Played, 'sides' | 'places'>;

/** A rating is provisional before this many matches. */
export const SETTLED_AFTER = 10;

const NEWCOMER = rating();
const shown = ({ mu }: Rating) => Math.round(40 * mu);
export const FIRST_RATING = shown(NEWCOMER);

/** What was last worked out. Most changes leave the earlier matches as they were. */
const remembered: { match: Match; rated: Rating[][] }[] = [];

const isSameList = <T>(one: T[], other: T[], isSame: (a: T, b: T) => boolean = Object.is) =>
  one.length === other.length && one.every((item, index) => isSame(item, other[index]));

const isSameMatch = (one: Match, other: Match) =>
  isSameList(one.places, other.places) && isSameList(one.sides, other.sides, (a, b) => isSameList(a, b));

/** Every way to put the sides that share a place in an order. */
function tieBreaks(places: number[]): number[][] {
  const shared = places.find((place, side) => places.indexOf(place) < side);
  if (shared === undefined) return [places];
  const withFirst = (first: number) =>
    places.map((place, side) => (side === first || place < shared ? place : place + 1));
  return places.flatMap((place, side) => (place === shared ? tieBreaks(withFirst(side)) : []));
}

/**
 * The library gives sides that share a place less than it gives the side behind them. So a tie counts as the mean
 * of all the orders in which it could have been broken. A draw between all has nobody behind it.
 */
function rateMatch(before: Rating[][], places: number[]): Rating[][] {
  const orders = new Set(places).size > 1 ? tieBreaks(places) : [places];
  const rated = orders.map((rank) => rate(before, { rank }));
  if (rated.length === 1) return rated[0];
  const mean = (side: number, seat: number, part: keyof Rating) =>
    sum(rated.map((it) => it[side][seat][part])) / rated.length;
  return before.map((team, side) =>
    team.map((_, seat) => ({ mu: mean(side, seat, 'mu'), sigma: mean(side, seat, 'sigma') })),
  );
}

/** Each member's rating after each of their results. */
export function ratingsAfter(results: Match[]): Map<string, number[]> {
  const now = new Map<string, Rating>();
  const history = new Map<string, number[]>();
  results.forEach((match, number) => {
    if (!remembered[number] || !isSameMatch(remembered[number].match, match)) {
      const before = match.sides.map((side) => side.map((id) => now.get(id) ?? NEWCOMER));
      remembered.splice(number, Infinity, { match, rated: rateMatch(before, match.places) });
    }
    const { rated } = remembered[number];
    match.sides.forEach((side, index) =>
      side.forEach((id, place) => {
        now.set(id, rated[index][place]);
        if (!history.has(id)) history.set(id, []);
        history.get(id)?.push(shown(rated[index][place]));
      }),
    );
  });
  return history;
}
