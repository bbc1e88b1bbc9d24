import { encode } from 'uqr';
import { expect, test, vi } from 'vitest';
import { GAME_SPECS } from '../../games';
import { LONGEST_CODE, readCode, writeCode } from './link';
import { tidyProfile, type Profile } from './profile';
import SAMPLE from './samples/profile-1.json';
import { cafe, enterCafe, houseOptions, VISIT_HOURS } from './visit.svelte';

const named = (name: string, more: Partial<Profile> = {}) => ({ name, greeting: '', games: {}, ...more });
const withOptions = (options: object) =>
  named('', { games: { tichu: { options: { ...options }, rules: '', notes: '' } } });

test('a printed code of version 1 says what it said', () => {
  expect(readCode(SAMPLE.code)).toEqual(SAMPLE.profile);
  expect(writeCode(SAMPLE.profile)).toBe(SAMPLE.code);
});

test('a code knows games and options by their places, so new ones come last', () => {
  const [tichu, parade] = GAME_SPECS.map(({ name, options }) =>
    [name, ...options.map((it) => it.name)].join(' '),
  );
  expect(tichu).toMatch(/^tichu target one_call_per_team fixed_rounds grand_tichu double_win_points\b/);
  expect(parade).toMatch(/^parade two_player_lead\b/);
});

test.each(['가힣 Café ☕🎲', '<img src=x onerror=alert(1)> **b** {$x}', '#/?&%20', 'ㄱㅏ 漢'])(
  'the name %s arrives as it was typed',
  (name) => expect(readCode(writeCode(named(name)))).toMatchObject({ name }),
);

test('control characters can neither reach another field nor turn the text', () => {
  expect(readCode(writeCode(named(' a\x1fb\u202e\n한'.normalize('NFD'))))).toMatchObject({
    name: 'a b 한',
    greeting: '',
  });
});

test('what does not differ from the book is left out', () => {
  expect(writeCode(withOptions({ target: 1000, grand_tichu: true, double_win_points: NaN }))).toBe(
    writeCode(named('')),
  );
  expect(readCode(writeCode(named('')))).toMatchObject({ name: '', greeting: '' });
  expect(tidyProfile(withOptions({ target: 500, fixed_rounds: 4 })).games.tichu?.options).toEqual({
    fixed_rounds: 4,
  });
});

test('a code that is cut short, or has one character changed, is damaged', () => {
  const { code } = SAMPLE;
  // The last character has spare bits.
  for (let at = 1; at < code.length - 1; at++) {
    const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
    expect([readCode(code.slice(0, at)), readCode(changed)]).toEqual(['damaged', 'damaged']);
  }
  expect(['', `${code}.`, '1한글한글', `1${'A'.repeat(LONGEST_CODE)}`].map(readCode)).toEqual(
    Array(4).fill('damaged'),
  );
  expect(readCode(writeCode(named('n'.repeat(41))))).toBe('damaged');
  expect(readCode(`2${code.slice(1)}`)).toBe('newer');
});

test('the longest code at an address of 60 characters has 97 modules a side', () => {
  expect(encode(`${'h'.repeat(60)}#/at/${'a'.repeat(LONGEST_CODE)}`, { ecc: 'M', border: 0 }).size).toBe(97);
});

test('a visit lapses', () => {
  vi.useFakeTimers();
  enterCafe(SAMPLE.profile);
  vi.advanceTimersByTime(VISIT_HOURS * 3_600_000 - 1);
  expect(houseOptions('parade')).toEqual({ two_player_lead: false });
  vi.advanceTimersByTime(1);
  expect([cafe(), houseOptions('parade')]).toEqual([undefined, {}]);
  vi.useRealTimers();
});
