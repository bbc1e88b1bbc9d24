import { beforeAll, expect, test } from 'vitest';
import { nextDealer } from '../../../games/tichu/pad/hands';
import { checkCalls, nextStake } from '../../../games/tichu/pad/scoring';
import { announcement, describeRound } from '../../../lib/pad/describe';
import { standingOf } from '../../../lib/pad/match';
import { attempt } from '../../../lib/refused';
import { blankSetup, readSetup } from '../../../lib/pad/setup';
import { loadWords } from '../../../lib/words.svelte';
import { codeOf } from '../../../testing/cases';
import { loadPadRules, padRules } from '../rules';
import CSV from '../samples/export-3-players.csv?raw';
import { statistics } from '../stats';
import { readCsv, writeCsv } from './csv';
import { readJson, writeJson } from './json';

beforeAll(() => Promise.all([loadPadRules(), loadWords('pad')]));

const samples = () => readCsv(CSV).matches;

test('each of three scores their team’s points, and the dummy’s call is the dealer’s', () => {
  const [three] = samples();
  expect(standingOf(three).points).toEqual([
    [160, 40, 40],
    [200, 0, 200],
    [-130, -130, 30],
  ]);
  expect(announcement(three)).toBe('Cho won!');
  expect(describeRound(three, three.rounds[0])).toContain('Dummy');
  expect(three.rules.tally(three, [0], [0, 1, 2])).toMatchObject({ wins: 0, counts: { tichu_made: 1 } });
  expect(statistics([three]).pairs).toEqual([]);
  expect([nextDealer(three, {}), nextDealer(three, { dealer: 2 })]).toEqual([0, 2]);
});

test('three play nine rounds, and the dealer’s side has no Grand Tichu', () => {
  const setup = blankSetup(padRules('tichu'), {}, 3);
  expect(setup).toEqual({ players: ['', '', ''], fixed_rounds: 9 });
  expect([nextStake([100, 0, 0, 0], 0, setup), nextStake([0, 100, 0, 0], 1, setup)]).toEqual([0, 200]);
  expect(checkCalls([0, 0, 200, 0], setup)?.code).toBe('pad_dealer_no_grand');
});

test('a triple win of six scores 300', () => {
  const [, six] = samples();
  expect(standingOf(six).points).toEqual([
    [400, -200],
    [35, 65],
  ]);
  expect(describeRound(six, six.rounds[0])).toContain('Triple win');
});

test('five cannot play', () => {
  const five = attempt(() => readSetup(padRules('tichu'), { players: [...'abcde'] }));
  expect(codeOf(five)).toBe('pad_players_tichu');
});

test('they share a file with four players, in both forms', () => {
  const four = {
    ...samples()[0],
    rules: padRules('tichu'),
    setup: blankSetup(padRules('tichu')),
    rounds: [],
  };
  const matches = [...samples(), four];
  expect(readCsv(writeCsv(matches))).toEqual({ matches, leftOut: [] });
  expect(readJson(writeJson(matches))).toEqual({ matches, leftOut: [] });
  expect(JSON.parse(writeJson(samples())).version).toBe(3);
});
