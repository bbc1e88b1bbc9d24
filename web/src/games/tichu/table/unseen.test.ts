import { expect, test } from 'vitest';
import type { Unseen } from '../../../lib/game';
import type { TichuView } from '../../../lib/wire';
import { unseen } from './unseen';

const counts = (tallies: Unseen[]) => Object.fromEntries(tallies.map(({ kind, count }) => [kind, count]));

test('a Tichu card is seen in the hand or once it is played', () => {
  const combination = { kind: 'pair', rank: 13, cards: ['Kr', 'phoenix'], phoenix: 13 };
  const log = [{ kind: 'played', seat: 1, combination }] as TichuView['log'];
  const left = unseen({ hand: ['2r', 'Kg', 'Ar', 'Ag', 'Ab', 'As'], log });
  expect(counts(left)).toEqual({ dragon: 1, phoenix: 0, A: 0, K: 2, Q: 4, J: 4 });
});
