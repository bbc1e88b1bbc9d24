import { expect, test } from 'vitest';
import areas from 'virtual:words';
import shared from 'virtual:words/ui';
import { GAME_SPECS, nameAnyCard } from '../games';
import { Catalogue, type Lang } from './catalogue';

const texts = [
  shared,
  ...(await Promise.all(Object.values(areas).map(async (load) => (await load()).default))),
];
const sources = import.meta.glob<string>(['../**/*.{svelte,ts}', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

function wholeCatalogue(lang: Lang): Catalogue {
  const catalogue = new Catalogue(lang, nameAnyCard);
  for (const text of texts) catalogue.add(text[lang]);
  return catalogue;
}

const en = wholeCatalogue('en');
const ko = wholeCatalogue('ko');

test('cards of both games are named', () => {
  expect(['Tr', 'phoenix=5', 'k10'].map((card) => en.card(card))).toEqual(['star 10', 'Phoenix', 'black 10']);
  expect(['Ks', 'mahjong', 'g3'].map((card) => ko.card(card))).toEqual(['칼 K', '참새', '초록 3']);
});

test('the functions that the server has work here too', () => {
  ko.add(
    'sample = { JOSA(COMBINATION($kind, $rank, $size), "을/를") } { JOSA(CARD($card), "과/와") } { RANK($rank) }',
  );
  expect(ko.say('sample', { kind: 'triple', rank: 12, size: 3, card: 'dragon' })).toBe('Q 트리플을 용과 Q');
});

test('every message that a page names exists in both languages', () => {
  const named = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\b(?:t|sentence)\(\s*'([\w-]+)['.](?! in )/g)].map(([, id]) => id),
  );
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((id) => !en.has(id) || !ko.has(id))).toEqual([]);
});

test.for(GAME_SPECS.flatMap(({ options }) => options))('the option $name has its words', ({ kind, name }) => {
  const needed = ['', '-summary', ...(kind === 'number' ? ['-range'] : [])].map(
    (end) => `option-${name}${end}`,
  );
  expect(needed.filter((id) => !en.has(id) || !ko.has(id))).toEqual([]);
});
