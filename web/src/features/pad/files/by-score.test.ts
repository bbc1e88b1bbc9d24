// Rounds that were entered by their score alone.

import { beforeAll, expect, test } from 'vitest';
import { checkTeamPoints } from '../../../games/tichu/pad/scoring';
import type { Match } from '../../../lib/pad/match';
import { Pad } from '../../../lib/pad/pad.svelte';
import { padOf } from '../../../lib/pad/saved';
import { blankSetup, rulesFor } from '../../../lib/pad/setup';
import { loadPadRules, padRules } from '../rules';
import { statistics } from '../stats';
import { readCsv, writeCsv } from './csv';
import { readJson, writeJson } from './json';

beforeAll(loadPadRules);

function matchOf(game: string, players: string[], rounds: object[], options = {}): Match {
  const setup = { ...blankSetup(padRules(game), options, players.length), players };
  const rules = rulesFor(padRules(game), players.length);
  return {
    rules,
    setup,
    started: 1_772_700_000_000,
    rounds: rounds.map((round) => rules.readRound(round, setup)),
  };
}

const FOUR = ['Ana', 'Ben', 'Cho', 'Dan'];

test.for([
  [175, 25],
  [-60, 60],
  [400, -200],
  [0, 200],
  [-425, 125],
])('%i to %i is a round, and is stored as just that', (score) => {
  expect(checkTeamPoints(score, { players: FOUR })).toBeUndefined();
  expect(matchOf('tichu', FOUR, [{ score }]).rounds).toEqual([{ score }]);
});

test('a score stays the score when the worth of a double win changes, over a reload too', () => {
  const match = matchOf('tichu', FOUR, [{ score: [500, -100] }], { double_win_points: 300 });
  const pad = Pad.open(match.rules, padOf(match))!;
  pad.changeSetup({ players: FOUR, target: 1000 }, pad.reading.setupIds);
  const reloaded = Pad.open(match.rules, structuredClone(pad.saved))!;
  expect([pad.standing.totals, reloaded.standing.totals]).toEqual([
    [500, -100],
    [500, -100],
  ]);
});

test.for([
  [60, 60],
  [52, 48],
  [500, 0],
  [300, 300],
])('%i to %i is no round', (score) => {
  expect(checkTeamPoints(score, { players: FOUR })?.code).toBe('pad_no_such_score');
});

test('they come back from both files, and count no calls', () => {
  const matches = [
    matchOf('tichu', FOUR, [{ score: [175, 25] }, { card_points: [40, 60] }]),
    matchOf('tichu', FOUR.slice(0, 3), [{ score: [300, 0], dealer: 1 }]),
    matchOf('parade', FOUR.slice(0, 2), [{ score: [0, 30] }, { collections: ['r8 r9', 'r1 b3'] }]),
  ];
  for (const { matches: read, leftOut } of [
    readCsv(writeCsv(matches).slice(1)),
    readJson(writeJson(matches)),
  ]) {
    expect([read.map(({ rounds }) => rounds), leftOut]).toEqual([matches.map(({ rounds }) => rounds), []]);
  }
  expect(
    statistics(matches.slice(0, 1)).players.map(({ counts, rounds }) => [counts.tichu_called, rounds]),
  ).toEqual(FOUR.map(() => [0, 1]));
});

test('the history ranks a good record above a lucky one, and above a long one', () => {
  const record = (name: string, wins: number, played: number) =>
    matchOf(
      'parade',
      [name, ''],
      Array.from({ length: played }, (_, game) => ({ score: [game < wins ? 0 : 20, 10] })),
    );
  const { players } = statistics([record('Long', 9, 30), record('Lucky', 1, 1), record('Good', 8, 10)]);
  expect(players.map(({ names }) => names[0])).toEqual(['Good', 'Lucky', 'Long']);
});
