import { expect, test } from 'vitest';
import type { TichuView } from '../../../lib/wire';
import { unseen } from './unseen';

const BLANK = { seat: 1, hand: [], given: [], taken: [], trick: [], log: [] };

/** As in `K:2↑3`: two unseen Kings, and one with the partner in seat 3. */
function shown(view: Partial<TichuView>): string[] {
  return unseen({ ...BLANK, ...view }).map(
    ({ kind, count, held }) => `${kind}:${count}${held.map(({ arrow, seat }) => arrow + seat).join('')}`,
  );
}

test('every card is counted, less the hand, the tricks and the table', () => {
  const trick = [{ combination: { cards: ['Kr', 'phoenix'] } }] as TichuView['trick'];
  const view = { hand: ['2r', 'Kg', 'Ar', 'Ag', 'Ab', 'As'], taken: [['Tr', 'Tg'], [], ['dog'], []], trick };
  expect(shown(view).join(' ')).toBe(
    'dog:0 mahjong:1 2:3 3:4 4:4 5:4 6:4 7:4 8:4 9:4 10:2 J:4 Q:4 K:2 A:0 phoenix:0 dragon:1',
  );
});

test('a card that the seat gave, and the first leader’s Mah Jong, are known until they are played', () => {
  const view = { given: ['2r', 'dragon', '2b'], log: [{ kind: 'exchanged' as const, leader: 0 }] };
  expect(shown(view)).toEqual(expect.arrayContaining(['2:2→2←0', 'dragon:0↑3', 'mahjong:0←0']));
  expect(shown({ ...view, taken: [['mahjong', '2r', 'dragon']] })).toEqual(
    expect.arrayContaining(['2:2←0', 'dragon:0', 'mahjong:0']),
  );
});
