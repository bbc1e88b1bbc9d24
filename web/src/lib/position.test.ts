import { expect, test } from 'vitest';
import type { Option } from './declaration';
import { positionPath, readPosition, undrawnCard } from './position';

const FIELDS = { hand: 'cards', trick: 'rows', by: 'number', counts: 'numbers', score: 'numbers' } as const;
const OPTIONS = [
  { name: 'target', kind: 'number' },
  { name: 'long_game', kind: 'switch' },
] as Option[];

function read(path: string) {
  const query = new URLSearchParams(path.split('?')[1]);
  return readPosition((name) => query.get(name), FIELDS, OPTIONS);
}

test('a position comes back from its address, which a person can read', () => {
  const asked = {
    hand: '3r 9g 용',
    trick: ['', '4r 4g 5r 5g phoenix=4'],
    by: 0,
    counts: [null, 0, 5],
    score: [-100, 200],
    options: { target: 500, long_game: false },
  };
  const path = positionPath('cards', asked);
  expect(decodeURIComponent(path)).toBe(
    '/analyse/cards?hand=3r+9g+용&trick=/4r+4g+5r+5g+phoenix=4&by=0&counts=x,0,5&score=-100,200&target=500&long_game=0',
  );
  expect(read(path)).toEqual(asked);
  expect(read(`${path}).`)).toEqual(asked);
});

test('what says nothing is left out, and what cannot be read is passed on to be refused', () => {
  expect(positionPath('cards', { hand: '', trick: [''], counts: [null, null], options: {} })).toBe(
    '/analyse/cards',
  );
  expect(read('?hand=3r&by=me&from=chat')).toEqual({ hand: '3r', by: 'me', options: {} });
});

test('a card that the page cannot draw is found in any place', () => {
  const part = { fields: FIELDS, drawn: /^\d[rg]$/ };
  expect(undrawnCard(read('?hand=3r+9g&trick=4r/5g+5r&by=1'), part)).toBeUndefined();
  expect(undrawnCard(read('?hand=3r+용'), part)).toBe('용');
  expect(undrawnCard(read('?hand=3r&trick=4r/5R'), part)).toBe('5R');
});
