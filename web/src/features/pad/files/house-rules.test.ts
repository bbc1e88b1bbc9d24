import { beforeAll, expect, test } from 'vitest';
import { checkCalls, nextStake } from '../../../games/tichu/pad/scoring';
import { announcement } from '../../../lib/pad/describe';
import { standingOf } from '../../../lib/pad/match';
import { blankSetup } from '../../../lib/pad/setup';
import { loadWords } from '../../../lib/words.svelte';
import { loadPadRules, padRules } from '../rules';
import CSV from '../samples/export-3.csv?raw';
import JSON_FILE from '../samples/export-3.json?raw';
import { readCsv, writeCsv } from './csv';
import { readJson, writeJson } from './json';

beforeAll(() => Promise.all([loadPadRules(), loadWords('pad')]));

const sample = () => readJson(JSON_FILE).matches[0];

test('both samples hold one match, scored by its house rules, and are written as they were', () => {
  expect(readCsv(CSV)).toEqual({ matches: [sample()], leftOut: [] });
  expect(standingOf(sample())).toMatchObject({ totals: [150, 150], winners: [0, 1] });
  expect(JSON.parse(writeJson([sample()]))).toEqual(JSON.parse(JSON_FILE));
  expect(writeCsv([sample()]).trim()).toBe(CSV.trim());
});

test('a draw is announced, and is a win for nobody', () => {
  expect(announcement(sample())).toBe('A draw!');
  expect(sample().rules.tally(sample(), [0, 2], [0, 1])).toMatchObject({ played: 1, wins: 0 });
});

test('matches by the book and with house rules share a file', () => {
  const book = { ...sample(), id: undefined, setup: blankSetup(padRules('tichu')) };
  expect(readCsv(writeCsv([book, sample()])).matches).toEqual([book, sample()]);
});

test('a double win may be written as its worth', () => {
  const { rules } = sample();
  const setup = blankSetup(rules, { double_win_points: 300 });
  expect(rules.points(rules.readRound({ card_points: [0, 300] }, setup), setup)).toEqual([0, 300]);
});

test('only the calls that the table allows can be entered', () => {
  const { setup } = sample();
  expect([0, 1].map((seat) => nextStake([100, 0, 0, 0], seat, setup))).toEqual([0, 100]);
  expect(nextStake([100, 0, 0, 0], 2, setup)).toMatchObject({ code: 'partner_called' });
  expect(checkCalls([200, 0, 0, 0], setup)?.code).toBe('no_grand_here');
  expect(checkCalls([0, 100, 0, 100], setup)?.code).toBe('two_calls_in_team');
});
