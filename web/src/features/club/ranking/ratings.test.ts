import { expect, test } from 'vitest';
import { seeded } from '../../../testing/seeded';
import { placesBy } from '../log/reading';
import { idsOf, Log } from '../samples/club';
import { ratingsAfter } from './ratings';
import { resultsIn, standingsOf } from './standings';

function ratingsOf(scores: number[], earlier: Parameters<typeof ratingsAfter>[0] = []) {
  const ids = idsOf(scores.length);
  const after = ratingsAfter([
    ...earlier,
    { sides: ids.map((id) => [id]), places: placesBy('parade', scores) },
  ]);
  return ids.map((id) => Number(after.get(id)?.at(-1)));
}

test('two joint winners have the mean of first and second place, and the others what they would have had', () => {
  const [first, second, ...others] = ratingsOf([11, 12, 20, 30, 40]);
  const [ana, ben, ...rest] = ratingsOf([12, 12, 20, 30, 40]);
  expect([ben, rest]).toEqual([ana, others]);
  expect(Math.abs(ana - (first + second) / 2)).toBeLessThanOrEqual(1);
  expect(ana).toBeGreaterThan(rest[0]);
});

test('among equals, a better place never gives a lower rating, and the same place gives the same', () => {
  const below = (
    (random) => (count: number) =>
      Math.floor(random() * count)
  )(seeded(0));
  for (let run = 0; run < 500; run++) {
    const scores = Array.from({ length: 2 + below(5) }, () => below(4));
    // Each has had the same results against newcomers.
    const past = Array.from({ length: below(4) }, () => [1 + below(2), 1 + below(2)]);
    const earlier = idsOf(scores.length).flatMap((id) =>
      past.map((places, match) => ({ sides: [[id], [`${id}.${match}`]], places })),
    );
    const ratings = ratingsOf(scores, earlier);
    for (const [one, score] of scores.entries())
      for (const [other, than] of scores.entries())
        if (score <= than) expect(ratings[one], String(scores)).toBeGreaterThanOrEqual(ratings[other]);
  }
});

test('in Parade, the lower difference separates equal ratings', () => {
  const log = new Log(4);
  const game = { game: 'parade', day: null, state: 'confirmed' };
  log.write(
    ['result:close', { ...game, sides: [['m0'], ['m1']], scores: [20, 21] }],
    ['result:clear', { ...game, sides: [['m2'], ['m3']], scores: [5, 40] }],
  );
  const standings = standingsOf(log.reading, resultsIn(log.reading, 'parade'));
  expect(standings.map(({ id }) => id)).toEqual(['m2', 'm0', 'm1', 'm3']);
});
