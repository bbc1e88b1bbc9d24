// Ratings follow from the results in their order, so they are never stored.

import { rate, rating, type Rating } from 'openskill';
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

/** Each member's rating after each of their results. */
export function ratingsAfter(results: Match[]): Map<string, number[]> {
  const now = new Map<string, Rating>();
  const history = new Map<string, number[]>();
  results.forEach((match, number) => {
    if (!remembered[number] || !isSameMatch(remembered[number].match, match)) {
      const before = match.sides.map((side) => side.map((id) => now.get(id) ?? NEWCOMER));
      remembered.splice(number, Infinity, { match, rated: rate(before, { rank: match.places }) });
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
