import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_SPECS, gameSpec } from '../../games';
import { loadWords } from '../../lib/words.svelte';
import { offeredLevels } from '../lobby/levels';
import { callsIn, kindsIn, trendIn, resultsByCompany } from './figures';
import { fileOf, gamesIn } from './file';
import { adjustedEdges, estimate, headline } from './level';
import { merged, type Mistake, type SavedGame, type SavedRound } from './saved';
import { answered, duePuzzles, MOST_A_DAY, nextPuzzleDay } from './schedule';

const SAMPLE = readFileSync('../tests/samples/progress-1.json', 'utf8');
const EDGES = { casual: -50, strong: 0, expert: 10 };
const tichu = { ...gameSpec('tichu'), botEdges: EDGES };
const parade = { ...gameSpec('parade'), botEdges: EDGES };
const at = (day: number, hour = 12) => new Date(2026, 2, day, hour).getTime() / 1000;

function mistake(more: Partial<Mistake> = {}): Mistake {
  return { seq: 1, kind: 'lead', loss: 20, right: 0, tried: null, ...more };
}

function game(rounds: Partial<SavedRound>[], more: Partial<SavedGame> = {}): SavedGame {
  return {
    ...{ id: 'a', game: 'tichu', seat: 0, levels: [null, 'strong', 'strong', 'strong'], updated: 1 },
    ...{ over: true, scored: rounds.length, outcome: 'won' },
    rounds: rounds.map((each, place) => ({ round: place + 1, points: [60, 40], call: null, ...each })),
    ...more,
  };
}

const withMistakes = (...mistakes: Mistake[]) => game([{ review: { lost: 20, mistakes } }]);

test('every level that a page offers has a place on the scale', () => {
  for (const spec of GAME_SPECS) expect(Object.keys(spec.botEdges)).toEqual(offeredLevels(spec));
});

test('results go by the opponents, from the side of the player', () => {
  const games = [
    game([{}, { points: [200, 0], call: { kind: 'tichu', won: true } }]),
    game([{ call: { kind: 'tichu', won: false } }], {
      outcome: null,
      levels: [null, 'strong', 'casual', 'strong'],
    }),
    game([{}], { seat: 1, outcome: 'lost', levels: ['casual', null, 'casual', null] }),
    game([], { outcome: null, levels: [null, 'expert', 'expert', 'expert'] }),
  ];
  expect(resultsByCompany(tichu, games)).toEqual([
    { company: 'strong', finished: 1, won: 1, rounds: 3, edge: 80 },
    { company: 'people', finished: 1, won: 0, rounds: 1, edge: -20 },
  ]);
  expect(callsIn(games)).toEqual([{ kind: 'tichu', made: 2, won: 1 }]);
});

test('the level allows for partner, opponents and table size, and leaves out tables with people', () => {
  const among = (...levels: (string | null)[]) => game([{}], { levels: [null, ...levels] });
  const games = [
    among('casual', 'casual', 'casual'),
    among('strong', 'casual', 'strong'),
    among(null, 'strong', 'strong'),
  ];
  expect(adjustedEdges(tichu, games)).toEqual([-30, 70]);
  expect(adjustedEdges(parade, [game([{ points: [10, 30] }], { levels: [null, 'expert'] })])).toEqual([20]);
});

test('the estimate has the interval of a mean, and names only what it can tell apart', () => {
  expect(estimate(tichu, [1, 2, 3, 4])).toBeUndefined();
  const found = estimate(tichu, [-20, -10, 0, 10, 20]);
  expect(found).toMatchObject({ edge: 0, like: ['strong', 'expert'], above: 'casual', below: undefined });
  expect(found?.margin).toBeCloseTo(19.63, 1);
});

test('a band that reaches far beyond a bot does not liken the player to it', async () => {
  await loadWords('progress', 'ui');
  const said = (...edges: number[]) => headline(estimate(tichu, edges)!);
  expect(said(-300, -200, -150, -100, 0)).toBe('Not yet as good as Strong');
  expect(said(-2, -1, 0, 1, 2)).toBe('About as good as Strong');
});

test('losses are grouped up to the latest round, and kinds by how often they recur', () => {
  const rounds = Array.from({ length: 41 }, (_, lost) => ({ review: { lost, mistakes: [] } }));
  const { lately, before, run, bars } = trendIn([game([{}, ...rounds])], 'lost');
  expect([lately, before, run, bars.length, bars[19].value]).toEqual([30.5, 10.5, 2, 20, 39.5]);
  expect(
    kindsIn([
      withMistakes(mistake({ kind: 'wish', loss: 90 }), mistake(), mistake(), mistake({ kind: null })),
    ]),
  ).toEqual([
    { kind: 'lead', times: 2, lost: 40 },
    { kind: 'wish', times: 1, lost: 90 },
  ]);
});

test('a puzzle returns by the calendar, starts again after a miss, and ends after two right answers', () => {
  const dueOn = (one: Mistake) =>
    [1, 2, 3, 4].find((day) => duePuzzles([withMistakes(one)], at(day, 0)).length);
  const once = answered(mistake(), true, at(1, 23));
  expect([mistake(), answered(once, false, at(1, 23)), once].map(dueOn)).toEqual([1, 2, 4]);
  expect(nextPuzzleDay([withMistakes(once)], at(2))).toBe(at(4, 0));
  expect(nextPuzzleDay([withMistakes(answered(once, true, at(4)))], at(4))).toBeUndefined();
});

test('a day has a limit, and puzzles that return come first', () => {
  const fresh = Array.from({ length: 30 }, (_, seq) => mistake({ seq }));
  const games = [
    withMistakes(...fresh, mistake({ seq: 50, tried: at(1) }), mistake({ seq: 51, tried: at(2, 9) })),
  ];
  const due = duePuzzles(games, at(2));
  expect([due.length, due[0].mistake.seq]).toEqual([MOST_A_DAY - 1, 50]);
});

test('merging keeps the later results, each review and the latest answer, in either order', () => {
  const answer = mistake({ right: 1, tried: 5 });
  const longer = game([{ review: { lost: 20, mistakes: [mistake()] } }, {}], { updated: 2 });
  for (const both of [merged(withMistakes(answer), longer), merged(longer, withMistakes(answer))]) {
    expect(both.rounds.map(({ review }) => review?.mistakes)).toEqual([[answer], undefined]);
  }
  expect(merged(longer, game([], { updated: 3 })).rounds).toEqual([]);
});

test('a file does not replace a record that is kept, since its own may be damaged', () => {
  expect(merged(game([], { record: 'whole' }), game([], { record: 'who' })).record).toBe('whole');
});

test('a puzzle stays dropped only if both browsers dropped it', () => {
  const [dropped, open] = [withMistakes(mistake({ gone: true })), withMistakes(mistake())];
  const pairs = [
    [dropped, open],
    [open, dropped],
    [dropped, dropped],
    [dropped, game([{}])],
  ];
  expect(pairs.map(([kept, added]) => duePuzzles([merged(kept, added)], at(1)).length)).toEqual([1, 1, 0, 0]);
});

test('answers from a clock that ran ahead do not use up today', () => {
  const later = Array.from({ length: MOST_A_DAY }, (_, seq) => mistake({ seq, tried: at(20) }));
  expect(duePuzzles([withMistakes(...later, mistake({ seq: 50 }))], at(2))).toHaveLength(1);
});

test('a file of version 1 opens whole', () => {
  expect(fileOf(gamesIn(JSON.parse(SAMPLE)))).toEqual(JSON.parse(SAMPLE));
});

test.each([
  [SAMPLE.replace('"seat":0', '"seat":9'), 'games.0.levels'],
  [SAMPLE.replace('"points":[', '"points":["x",'), 'games.0.rounds.0.points.0'],
  [SAMPLE.replace('"id":"', '"id":"../'), 'games.0.id'],
  [SAMPLE.replace('[5,8,9,10]', '[5,8]'), 'games.0.levels'],
  [SAMPLE.replace('[5,8,9,10]', '[5,8,9,1e308]'), 'games.0.rounds.0.points.3'],
  [SAMPLE.replace('"round":2', '"round":1'), 'games.1.rounds'],
  [SAMPLE.replace('"seq":21', '"seq":13'), 'games.0.rounds.0.review.mistakes'],
])('a bad file is refused with its cause (%#)', (text, place) => {
  const refusal = { code: 'progress_damaged', params: { place } };
  expect(() => gamesIn(JSON.parse(text))).toThrow(expect.objectContaining(refusal));
});

test("a misspelt level is refused by name, and a server's own bot is not", () => {
  const withLevel = (level: string) => fileOf([game([], { levels: [null, 'strong', level, 'random'] })]);
  const params = expect.objectContaining({ level: 'strnog', place: 'games.0.levels.2' });
  expect(() => gamesIn(withLevel('strnog'))).toThrow(
    expect.objectContaining({ code: 'progress_level', params }),
  );
  expect(gamesIn(withLevel('own'))).toHaveLength(1);
});
