import { expect, test } from 'vitest';
import { faces, isUseful, playsOnTable, shortcuts, shorthand } from './plays';
import type { Combination, Played } from './types';

function play(
  kind: Combination['kind'],
  rank: number,
  cards: string,
  phoenix: number | null = null,
): Combination {
  return { kind, rank, cards: cards.split(' '), phoenix };
}

function played(combination: Combination): Played {
  return { kind: 'played', seat: 0, combination, wish: null };
}

const nines = play('pair', 9, '9r 9g');
const fives = play('pair', 5, '5r phoenix', 5);
const straight = play('straight', 11, '7r 8g 9r Tb Js');
const bomb = play('bomb', 2, '2r 2g 2b 2s');

test('the Phoenix shows the value that it took', () => {
  expect(faces(fives)).toEqual(['5r', 'phoenix=5']);
  expect(faces(play('single', 9.5, 'phoenix'))).toEqual(['phoenix=9.5']);
});

test('on a trick, plays that keep the Phoenix come first, and bombs are left to their button', () => {
  expect(shortcuts([bomb, fives, nines], false)).toEqual([{ plays: [nines] }, { plays: [fives] }]);
});

test('on a lead, there is one shortcut for each kind but singles', () => {
  expect(shortcuts([play('single', 9, '9r'), fives, nines, straight], true)).toEqual([
    { kind: 'straight', plays: [straight] },
    { kind: 'pair', plays: [nines, fives] },
  ]);
});

test('two readings of the same cards are one stop of a shortcut', () => {
  const both = [11, 14].map((rank) => play('full_house', rank, 'Jr Jg Ar Ag phoenix', rank));
  expect(shortcuts(both, true)[0].plays).toHaveLength(1);
});

test('a card of another suit than the listed one is useful too', () => {
  expect(['9s', '8s', 'dragon'].map((card) => isUseful(card, [nines]))).toEqual([true, false, false]);
});

test('plays have short names', () => {
  const plays = [nines, straight, play('pair', 10, 'Tr Tg'), play('pair_run', 4, '3r 3g 4r 4g')];
  expect(plays.map(shorthand)).toEqual(['99', '7–J', '10 10', '3–4']);
});

test('a taken trick leaves the table, but the Dog and the last trick of a round stay', () => {
  const dog = played(play('dog', 0, 'dog'));
  const log = [played(fives), played(nines)];
  expect(playsOnTable({ trick: [], log, phase: 'play' })).toEqual([]);
  expect(playsOnTable({ trick: [], log: [dog], phase: 'play' })).toEqual([dog]);
  expect(playsOnTable({ trick: [], log, phase: 'deal' })).toEqual(log);
});

test('an earlier trick does not come back with the last one', () => {
  const collected = { kind: 'collected', seat: 0, to: 0, points: 0 } as const;
  const log = [played(nines), collected, played(fives), collected];
  expect(playsOnTable({ trick: [], log, phase: 'over' })).toEqual([played(fives)]);
});
