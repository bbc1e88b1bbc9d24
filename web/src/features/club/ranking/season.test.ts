// Seasons with known skills. SEASONS=1000 npx vitest run season prints the figures of docs/clubs.md.

import { expect, test } from 'vitest';
import { seeded } from '../../../testing/seeded';
import { sum } from '../../../lib/values';
import { idsOf } from '../samples/club';
import { seatEvening, type Seated } from '../seating/evening';
import { FIRST_RATING, ratingsAfter } from './ratings';

const SEASONS = Number(process.env.SEASONS ?? 12);
const [MEMBERS, EVENINGS, TURNS] = [20, 26, 2];

/** The share of pairs of members that `valueOf` puts in the order of their skills. A tie counts half. */
function agreement(skills: Map<string, number>, valueOf: (id: string) => number): number {
  const ids = [...skills.keys()].sort((a, b) => Number(skills.get(a)) - Number(skills.get(b)));
  const pairs = ids.flatMap((weaker, place) =>
    ids.slice(place + 1).map((stronger) => Math.sign(valueOf(stronger) - valueOf(weaker))),
  );
  return (100 * (1 + sum(pairs) / pairs.length)) / 2;
}

function season(seed: number, isBalanced: boolean) {
  const random = seeded(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const members = idsOf(MEMBERS);
  // A member's skill is what they add to their team's lead in a match, in points. Luck adds 600 or so.
  const skills = new Map(members.map((id) => [id, 200 * normal()]));
  const comes = new Map(members.map((id) => [id, 0.4 + 0.6 * random()]));
  const results: { sides: string[][]; places: number[]; scores: number[]; game: string }[] = [];
  for (let evening = 0; evening < EVENINGS; evening++) {
    const here = members.filter((id) => random() < Number(comes.get(id)));
    const ratings = isBalanced ? ratingsAfter(results) : undefined;
    const ratingOf = ratings && ((id: string) => ratings.get(id)?.at(-1) ?? FIRST_RATING);
    const tonight: Seated[] = [];
    for (let turn = 0; turn < TURNS; turn++) {
      const seated = seatEvening(
        here,
        { game: 'tichu', ratingOf, playLeftOver: false },
        { tonight, before: results.slice(-60) },
        random,
      );
      tonight.push(...seated);
      for (const { sides } of seated.filter(({ game }) => game)) {
        const [one, other] = sides.map((side) => sum(side.map((id) => Number(skills.get(id)))));
        const lead = one - other + 600 * normal();
        results.push({
          game: 'tichu',
          sides,
          places: lead > 0 ? [1, 2] : [2, 1],
          scores: [1050 + Math.min(0, lead), 1050 - Math.max(0, lead)],
        });
      }
    }
  }
  const ratings = ratingsAfter(results);
  const wins = (id: string) =>
    results.filter(({ sides, places }) => sides[places.indexOf(1)].includes(id)).length;
  const table = new Map(members.map((id) => [id, { wins: wins(id), played: ratings.get(id)?.length ?? 1 }]));
  return {
    rating: agreement(skills, (id) => ratings.get(id)?.at(-1) ?? FIRST_RATING),
    wins: agreement(skills, (id) => Number(table.get(id)?.wins)),
    share: agreement(skills, (id) => Number(table.get(id)?.wins) / Number(table.get(id)?.played)),
  };
}

test.for([false, true])(
  'ratings order members better than wins do, with balanced tables: %s',
  { timeout: SEASONS * 10_000 },
  (isBalanced) => {
    const seasons = Array.from({ length: SEASONS }, (_, seed) => season(seed, isBalanced));
    const mean = (values: number[]) => sum(values) / values.length;
    const summary = (values: number[]) =>
      `${mean(values).toFixed(1)} ±${(1.96 * Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)) / SEASONS)).toFixed(1)}`;
    const [rating, wins, share] = (['rating', 'wins', 'share'] as const).map((name) =>
      seasons.map((each) => each[name]),
    );
    if (process.env.SEASONS)
      console.log({ isBalanced, rating: summary(rating), wins: summary(wins), share: summary(share) });
    expect(mean(rating)).toBeGreaterThan(mean(wins) + 2);
  },
);
