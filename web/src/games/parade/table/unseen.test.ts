import { expect, test } from 'vitest';
import type { Unseen } from '../../../lib/game';
import { unseen } from './unseen';

const counts = (tallies: Unseen[]) => Object.fromEntries(tallies.map(({ kind, count }) => [kind, count]));

test('a Parade card is seen in the hand, the line or a collection', () => {
  const left = unseen({ hand: ['g10', 'r1'], line: ['k10', 'b0'], collections: [['y10'], ['p7']] });
  expect(counts(left)).toEqual({ 10: 3, 9: 6, 8: 6, 7: 5, 0: 5 });
});
