import { expect, test, vi } from 'vitest';
import { unseen } from './unseen';

vi.mock('../../../lib/words.svelte', () => ({ t: (id: string) => id }));

test('every value and colour is counted, less the hand, the line and the collections', () => {
  const left = unseen({ hand: ['g10', 'r1'], line: ['k10', 'b0'], collections: [['y10'], ['g7']] });
  expect(left.map(({ kind, count }) => `${kind}:${count}`).join(' ')).toBe(
    '0:5 1:5 2:6 3:6 4:6 5:6 6:6 7:5 8:6 9:6 10:3 k:10 p:11 y:10 r:10 g:9 b:10',
  );
});
