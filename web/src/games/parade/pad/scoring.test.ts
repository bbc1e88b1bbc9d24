import { describe, expect, test } from 'vitest';
import { standingOf } from '../../../lib/pad/match';
import { attempt } from '../../../lib/refused';
import { readSetup } from '../../../lib/pad/setup';
import { CASES, casesIn, codeOf } from '../../../testing/cases';
import { PAD_RULES } from './rules';
import { PARADE, score } from './scoring';

describe('Parade', () => {
  test.for(casesIn(new URL('parade.jsonl', CASES), 'collections'))('$name', ({ ask, expect: answer }) => {
    const setup = readSetup(PAD_RULES, { players: ask.collections.map(() => ''), ...ask.options });
    const rounds = [PARADE.readRound(ask, setup)];
    const { totals, winners } = standingOf({ rules: PAD_RULES, started: 0, setup, rounds });
    expect({ scores: totals, winners }).toEqual(answer);
  });

  test('without the two-player rule, a lead of one is a majority', () => {
    expect(
      score({ collections: ['r9 r8', 'r1 b3'] }, { players: ['', ''], two_player_lead: false }).totals,
    ).toEqual([2, 2]);
  });

  test.for([
    [['r1 r2', 'r2 r3'], 'card_twice'],
    [['r1 r11', 'r2 r3'], 'pad_no_such_card'],
    [['r1 r2', 'r3'], 'pad_too_few_cards'],
    [['Ｒ１, 초록 3', 'B 10;k0'], undefined],
  ])('%j is refused for %s', ([collections, code]) => {
    expect(codeOf(attempt(() => PARADE.readRound({ collections }, { players: ['', ''] })))).toBe(code);
  });
});
