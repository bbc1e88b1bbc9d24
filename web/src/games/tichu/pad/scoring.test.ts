import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standingOf } from '../../../lib/pad/match';
import { attempt } from '../../../lib/refused';
import { CASES, casesIn, codeOf } from '../../../testing/cases';
import { countPoints, type Count } from './counting';
import { PAD_RULES } from './rules';
import { checkScore, roundPoints, TICHU, type TichuRound } from './scoring';

const REAL_ROUNDS = new URL('../../../../../../shared/cases/tichu-pad-rounds.jsonl', import.meta.url);
const PLAYERS = { players: ['', '', '', ''] };

function judge(ask: Partial<TichuRound>) {
  const round = { card_points: [], calls: [0, 0, 0, 0], first: null, ...ask };
  const refusal = checkScore(round);
  return refusal
    ? { legal: false, reason: refusal.code }
    : { legal: true, points: roundPoints(round, PLAYERS) };
}

describe('Tichu', () => {
  test.for(casesIn(new URL('tichu.jsonl', CASES), 'card_points'))('$name', ({ ask, expect: answer }) => {
    expect(judge(ask)).toMatchObject(answer);
    expect(codeOf(attempt(() => TICHU.readRound(ask, PLAYERS))) === undefined).toBe(answer.legal);
  });

  test('400 rounds from a real score pad', ({ skip }) => {
    if (!existsSync(REAL_ROUNDS) && process.env.CI !== 'true') {
      skip("../shared is missing: it holds other people's games, which are not part of this project");
    }
    const rounds = casesIn(REAL_ROUNDS, 'card_points');
    expect(rounds).toHaveLength(400);
    for (const { ask, expect: answer } of rounds) {
      expect(judge(ask)).toMatchObject(answer);
      expect(TICHU.points(TICHU.readRound(ask, PLAYERS), PLAYERS)).toEqual(answer.points);
    }
  });

  test.for([
    [{ card_points: [0, 0] }, 'points_not_100'],
    [{ card_points: [130, -30] }, 'points_out_of_range'],
    [{ card_points: [-30, 130] }, 'points_out_of_range'],
    [{ card_points: [52, 48] }, 'points_not_fives'],
    [{ card_points: [0, 200], first: 2 }, 'double_win_not_first'],
    [{ card_points: [50, 50], calls: [0, 150, 0, 0], first: 1 }, 'bad_stake'],
    [{ card_points: [50, 50], first: 4 }, 'no_such_seat'],
    [{ card_points: [200, 0], calls: [0, 0, 100, 0] }, 'first_needed'],
    [{ card_points: [200, 0], calls: [0, 100, 0, 200] }, undefined],
    [{ card_points: [50, 50], calls: [200, 200, 200, 200], first: 3 }, undefined],
  ])('%j is refused for %s', ([round, code]) => {
    expect(codeOf(attempt(() => TICHU.readRound(round, PLAYERS)))).toBe(code);
  });

  test.for([
    { target: 101, points: [100], winners: [] },
    { target: 100, points: [100], winners: [0] },
    { target: 100, points: [50, 50], winners: [] },
    { target: 100, points: [50, 50, 45], winners: [1] },
  ])('to $target, $points is won by $winners', ({ target, points, winners }) => {
    const rounds = points.map((own) => TICHU.readRound({ card_points: [own, 100 - own] }, PLAYERS));
    expect(
      standingOf({ rules: PAD_RULES, started: 0, setup: { ...PLAYERS, target }, rounds }).winners,
    ).toEqual(winners);
  });
});

describe('counting the cards', () => {
  const piles = { dragon: 'tricks', Kr: 'last-hand', '5g': 'last-tricks' } as const;
  const count = (more: Partial<Count>) => countPoints({ team: 0, piles, first: null, last: null, ...more });

  test.for([
    { last: 1, first: 0, points: [40, 60] },
    { last: 1, first: 3, points: [35, 65] },
    { last: 2, first: 0, points: [30, 70] },
    { last: 2, first: 1, points: [25, 75] },
  ])('seat $last is last and seat $first first', ({ points, ...seats }) => {
    expect(count(seats)).toEqual(points);
  });

  test('the other team has the rest', () => {
    expect(count({ team: 1, piles: { phoenix: 'tricks' } })).toEqual([125, -25]);
  });

  test('asks for what it needs to know', () => {
    const asked = [{}, { last: 1 }, { last: 1, first: 1 }].map(count).map(codeOf);
    expect(asked).toEqual(['pad_last_needed', 'pad_first_needed', 'pad_first_is_last']);
  });
});
