import { beforeAll, expect, test } from 'vitest';
import type { SeatInfo } from '../wire';
import { loadWords } from '../words.svelte';
import { playedMost, playedName, roundsPlayed, seatsIn } from './lineup';
import { seatName } from './names';

beforeAll(() => loadWords('ui', 'table'));

const person = (name: string, covered = false): SeatInfo => ({
  kind: 'person',
  name,
  level: null,
  online: false,
  covered,
});
const BOT: SeatInfo = { ...person(''), kind: 'bot', level: 'strong' };

const MATCH = {
  seats: [person('Ann', true), person('Lee')],
  rounds: 4,
  played_by: [
    { seat: 0, first: 2, last: 2, who: person('Ann', true) },
    { seat: 1, first: 1, last: 2, who: person('Bo') },
    { seat: 1, first: 3, last: 3, who: BOT },
  ],
};

test('a round names who played it, and the reader only if that was the reader', () => {
  const names = (seat: number) =>
    [1, 2, 3, 4].map((round) => playedName(MATCH, seat, { round, holder: 'you' }));
  expect(names(0)).toEqual(['you', 'Bot for Ann', 'you', 'you']);
  expect(names(1)).toEqual(['Bo', 'Bo', 'Bori', 'you']);
  expect(playedName(MATCH, 1)).toBe('Bo / Bori / Lee');
  expect(seatsIn(MATCH, 1)).toEqual([person('Ann'), person('Bo')]);
});

test('a match is credited only to somebody who played most of it', () => {
  expect([0, 1].map((seat) => [roundsPlayed(MATCH, seat), playedMost(MATCH, seat)])).toEqual([
    [3, true],
    [1, false],
  ]);
});

test("a bot is told apart from a friend who has the bot's name", () => {
  expect([person('bori'), BOT, BOT].map(seatName)).toEqual(['bori', 'Bot Bori', 'Hodu']);
});
