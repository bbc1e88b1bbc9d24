import { expect, test } from 'vitest';
import type { TichuView } from '../../lib/wire';
import { unseenInParade, unseenInTichu, type Tally } from './unseen';

const counts = (tallies: Tally[]) => Object.fromEntries(tallies.map(({ kind, count }) => [kind, count]));

test('a Tichu card is seen in the hand or once it is played', () => {
  const combination = { kind: 'pair', rank: 13, cards: ['Kr', 'phoenix'], phoenix: 13 };
  const log = [{ kind: 'played', seat: 1, combination }] as TichuView['log'];
  const unseen = unseenInTichu({ hand: ['2r', 'Kg', 'Ar', 'Ag', 'Ab', 'As'], log });
  expect(counts(unseen)).toEqual({ dragon: 1, phoenix: 0, A: 0, K: 2, Q: 4, J: 4 });
});

test('a Parade card is seen in the hand, the line or a collection', () => {
  const unseen = unseenInParade({ hand: ['g10', 'r1'], line: ['k10', 'b0'], collections: [['y10'], ['p7']] });
  expect(counts(unseen)).toEqual({ 10: 3, 9: 6, 8: 6, 7: 5, 0: 5 });
});
