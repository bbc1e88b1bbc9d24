// Ratings follow from the results in their order, so they are never stored.

import { rate, rating, type Rating } from 'openskill';
import type { Played } from '../log/reading';

/** A rating is provisional before this many matches. */
export const SETTLED_AFTER = 10;

/** A newcomer has 1000. */
export const shown = ({ mu }: Rating) => Math.round(40 * mu);
export const FIRST_RATING = shown(rating());

/** Each member's rating after each of their results. */
export function ratingsAfter(results: Pick<Played, 'sides' | 'places'>[]): Map<string, number[]> {
  const now = new Map<string, Rating>();
  const history = new Map<string, number[]>();
  for (const { sides, places } of results) {
    const rated = rate(
      sides.map((side) => side.map((id) => now.get(id) ?? rating())),
      { rank: places },
    );
    sides.forEach((side, index) =>
      side.forEach((id, place) => {
        now.set(id, rated[index][place]);
        if (!history.has(id)) history.set(id, []);
        history.get(id)?.push(shown(rated[index][place]));
      }),
    );
  }
  return history;
}
