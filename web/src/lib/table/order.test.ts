import { expect, test } from 'vitest';
import { arranged, groupOf, moved } from './order';

const cards = (text: string) => [...text];

test('a new card is sorted in, but not into a group, and a played one is left out', () => {
  const order = { cards: cards('fbdaxg'), groups: [cards('fbd')] };
  expect(arranged(cards('abcdfg'), order)).toEqual(cards('fbdacg'));
  expect(arranged(cards('abc'), { cards: [], groups: [] })).toEqual(cards('abc'));
});

test('cards that move together become a group, and do not split another', () => {
  expect(moved(cards('abcdef'), [cards('abc')], cards('fd'), 1)).toEqual({
    cards: cards('abcdfe'),
    groups: [cards('abc'), cards('df')],
  });
});

test('one card leaves its group, and joins the one that it is put into', () => {
  const groups = [cards('ab'), cards('cd')];
  expect(moved(cards('abcde'), groups, ['a'], 2)).toEqual({ cards: cards('bcade'), groups: [cards('cda')] });
  expect(moved(cards('abcde'), groups, ['e'], -1)).toEqual({ cards: cards('eabcd'), groups });
});

test('the last card that is left of a group is in none', () => {
  const order = { cards: cards('acd'), groups: [cards('ab'), cards('cd')] };
  expect(cards('acd').map((card) => groupOf(card, order))).toEqual([undefined, 1, 1]);
});
