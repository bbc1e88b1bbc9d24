// `PAD_RUNS=10000 npx vitest run simulation` runs the full number, and prints how often the pad asked.

import { afterEach, expect, test, vi } from 'vitest';
import { PAD_RULES } from '../../../games/tichu/pad/rules';
import { needsFirst, type TichuRound } from '../../../games/tichu/pad/scoring';
import { standingOf } from '../../../lib/pad/match';
import { hasQuestions } from '../../../lib/pad/reading';
import { blankSetup } from '../../../lib/pad/setup';
import { same } from '../../../lib/values';
import { seeded } from '../../../testing/seeded';
import { Evening, type Game, type Habits } from './evening';

const RUNS = Number(process.env.PAD_RUNS ?? 100);
const ROUNDS = 10;

const cardPoints = (own: number) => [own, 100 - own];

const TICHU: Game = {
  blank: { rules: PAD_RULES, started: 0, setup: blankSetup(PAD_RULES), rounds: [] },
  play(random): TichuRound {
    const first = Math.floor(4 * random());
    const calls = [0, 1, 2, 3].map((seat) => (random() < (seat === first ? 0.3 : 0.04) ? 100 : 0));
    const points = cardPoints(5 * Math.round(10 * (random() + random())));
    return {
      card_points: random() < 0.25 ? [0, 1].map((team) => (team === first % 2 ? 200 : 0)) : points,
      calls,
      first,
    };
  },
  mistype(round, random): TichuRound {
    const { card_points: points, calls, first } = round as TichuRound;
    if (Math.max(...points) === 200) return { card_points: [...points].reverse(), calls, first: first! ^ 1 };
    const own = points[0] !== 50 && random() < 0.5 ? points[1] : points[0] + (random() < 0.5 ? 5 : -5);
    return { card_points: cardPoints(own), calls, first };
  },
  marksOf: (round) => [...(round as TichuRound).calls.entries()].filter(([, stake]) => stake),
  asEntered: (round, random) =>
    needsFirst(round as TichuRound) || random() < 0.3 ? round : { ...round, first: null },
};

const TABLES: [string, Habits][] = [
  ['a careless table', { offline: 0.3, alsoEnters: 0.3, slips: 0.08, wrongClock: 0.2 }],
  ['a calm table', { offline: 0.03, alsoEnters: 0.03, slips: 0.02, wrongClock: 0.02 }],
];

const realNow = Date.now;

afterEach(() => {
  Date.now = realNow;
  vi.unstubAllGlobals();
});

function run(seed: number, habits: Habits) {
  const random = seeded(seed);
  const getRandomValues = (bytes: Uint8Array) => bytes.map(() => 256 * random());
  vi.stubGlobal('crypto', { getRandomValues });
  vi.stubGlobal('localStorage', { getItem: () => '{}', setItem() {}, removeItem() {} });
  const evening = new Evening(TICHU, habits, random);
  Date.now = () => evening.now;
  evening.play(ROUNDS);

  const { phones, played } = evening;
  const truth = standingOf({ ...TICHU.blank, rounds: played }).totals;
  const allTrue = () => phones.every(({ pad }) => same(pad.standing.totals, truth));
  const asks = () => phones.map(({ pad }) => hasQuestions(pad.reading));
  const [endsAsking, ...others] = asks();
  const agree = others.every((other) => other === endsAsking);
  const isGuessRight = allTrue();
  evening.answer(phones[seed % phones.length]);
  evening.meet();
  const isRight = agree && allTrue() && !asks().includes(true);
  evening.close();
  return { seed, isRight, endsAsking, isGuessRight, questions: evening.answered };
}

test.for(TABLES)(
  '%s ends with the true total, or a question whose true answer gives it',
  { timeout: 0 },
  ([name, habits]) => {
    const runs = Array.from({ length: RUNS }, (_, seed) => run(seed, habits));
    const share = (has: (one: (typeof runs)[0]) => unknown) =>
      `${((100 * runs.filter(has).length) / RUNS).toFixed(1)}%`;
    if (process.env.PAD_RUNS) {
      console.log(name, {
        runs: RUNS,
        questionsAMatch: runs.reduce((total, { questions }) => total + questions, 0) / RUNS,
        neverAsked: share(({ questions }) => !questions),
        endsAsking: share(({ endsAsking }) => endsAsking),
        trueBeforeTheLastAnswer: share(({ isGuessRight }) => isGuessRight),
      });
    }
    expect(runs.filter(({ isRight }) => !isRight).map(({ seed }) => seed)).toEqual([]);
  },
);
