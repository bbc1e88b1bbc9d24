// Who is ahead in a club.

import { gameSpec } from '../../../games';
import type { Tally } from '../../pad';
import { placesOf } from '../../../lib/places';
import { sum } from '../../../lib/values';
import type { ClubReading, Played } from '../log/reading';
import { playersOf, type Day } from '../log/records';
import { FIRST_RATING, ratingsAfter, SETTLED_AFTER } from './ratings';

/** Both days count. A result without a date is in no period that has a start. */
export interface Period {
  from?: Day;
  to?: Day;
}

export interface MemberStanding extends Tally {
  id: string;
  name: string;
  /** Members with equal records share one. */
  place: number;
  rating: number;
  /** After each match. */
  ratings: number[];
  provisional: boolean;
  /** Their side's scores, less the mean of the other sides'. `rounds` and `counts` are of matches on a pad only. */
  difference: number;
}

/** Nobody is on two sides of one match, as a merge of two real people would have it. */
const isSound = ({ sides }: Played) => playersOf(sides).every((id, place, all) => all.indexOf(id) === place);

export function resultsIn({ results }: ClubReading, game: string, { from = '', to }: Period = {}): Played[] {
  return [...results.values()].filter(
    (it) => it.game === game && (it.day ?? '') >= from && (!to || (it.day ?? '') <= to) && isSound(it),
  );
}

/** A draw between all is a win for nobody. */
export const hasWon = ({ places }: Played, side: number) =>
  places[side] === 1 && places.some((place) => place > 1);

export function differenceOf({ scores }: Played, side: number): number {
  return scores[side] - (sum(scores) - scores[side]) / (scores.length - 1);
}

/** Sorts the rows. Those that `compare` does not separate share a place, and keep their order. */
export function withPlaces<Row>(
  rows: Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const places = placesOf(rows, compare);
  return rows.map((row, index) => ({ ...row, place: places[index] })).sort(compare);
}

/** Settled ratings first, each group from the highest, and then by the better difference. `results` are of one game. */
export function standingsOf({ members }: ClubReading, results: Played[]): MemberStanding[] {
  const rows = new Map<string, MemberStanding>();
  for (const [id, ratings] of ratingsAfter(results)) {
    const [played, name] = [ratings.length, members.get(id)?.name ?? '?'];
    const rating = ratings.at(-1) ?? FIRST_RATING;
    rows.set(id, {
      id,
      name,
      place: 0,
      rating,
      ratings,
      provisional: played < SETTLED_AFTER,
      played,
      wins: 0,
      difference: 0,
      rounds: 0,
      counts: {},
    });
  }
  for (const result of results) {
    let place = 0;
    result.sides.forEach((ids, side) => {
      for (const row of ids.map((id) => rows.get(id) as MemberStanding)) {
        const counts = result.counts?.[place++];
        row.wins += Number(hasWon(result, side));
        row.difference += differenceOf(result, side);
        row.rounds += counts ? (result.rounds ?? 0) : 0;
        for (const name in counts) row.counts[name] = (row.counts[name] ?? 0) + counts[name];
      }
    });
  }
  const rounded = [...rows.values()].map((row) => ({ ...row, difference: Math.round(row.difference) }));
  const sign = results[0] && gameSpec(results[0].game).bestScore === 'lowest' ? -1 : 1;
  return withPlaces(
    rounded.sort((a, b) => (a.name < b.name ? -1 : 1)),
    (a, b) =>
      Number(a.provisional) - Number(b.provisional) ||
      b.rating - a.rating ||
      sign * (b.difference - a.difference),
  );
}

export interface Company {
  id: string;
  played: number;
  /** Matches won with a partner, or finished ahead of a rival. */
  wins: number;
}

/** Whom a member has played with and against, the most often first. */
export function companyOf(member: string, results: Played[]): { partners: Company[]; rivals: Company[] } {
  const [partners, rivals] = [new Map<string, Company>(), new Map<string, Company>()];
  for (const result of results) {
    const own = result.sides.findIndex((side) => side.includes(member));
    if (own < 0) continue;
    result.sides.forEach((ids, side) => {
      const [met, won] =
        side === own ? [partners, hasWon(result, own)] : [rivals, result.places[own] < result.places[side]];
      for (const id of ids.filter((other) => other !== member)) {
        const { played = 0, wins = 0 } = met.get(id) ?? {};
        met.set(id, { id, played: played + 1, wins: wins + Number(won) });
      }
    });
  }
  const ranked = (met: Map<string, Company>) =>
    [...met.values()].sort((a, b) => b.played - a.played || b.wins - a.wins);
  return { partners: ranked(partners), rivals: ranked(rivals) };
}
