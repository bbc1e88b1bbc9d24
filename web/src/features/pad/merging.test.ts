import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { withCalls, type TichuRound } from '../../games/tichu/pad/scoring';
import { newEdit } from '../../lib/pad/log';
import { Pad } from '../../lib/pad/pad.svelte';
import { isMerged, readPad } from '../../lib/pad/reading';
import { loadPad, padOf } from '../../lib/pad/saved';
import { readSetup } from '../../lib/pad/setup';
import { loadPadRules, padRules } from './rules';
import { statistics } from './stats';

const NO_CALLS = [0, 0, 0, 0];
const round = (points: number, more = {}): TichuRound => ({
  card_points: [points, 100 - points],
  calls: NO_CALLS,
  first: null,
  ...more,
});

/** Copies of one pad. Each has an id of its own, so that they do not meet in storage. */
function phones(count: number, game: string = 'tichu'): Pad[] {
  const rules = padRules(game);
  const match = {
    rules,
    started: 0,
    setup: readSetup(rules, { players: ['Ana', 'Ben', 'Cho', 'Dan'] }),
    rounds: [],
  };
  const { edits } = padOf(match);
  return Array.from({ length: count }, () => Pad.open(rules, { ...padOf(match), edits })!);
}

function meet(...pads: Pad[]): void {
  for (const pad of pads) for (const other of pads) pad.receive(other.edits);
}

const enter = (pad: Pad, points: number, more = {}) =>
  pad.save(pad.reading.next, withCalls(round(points, more), pad.reading.next.marks));
const pointsOf = (pad: Pad) => pad.reading.match.rounds.map((each) => (each as TichuRound).card_points[0]);

beforeAll(loadPadRules);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('one phone', () => {
  test('both partners call and one makes it; once the round is deleted, all is as before', () => {
    const [pad] = phones(1);
    enter(pad, 60);
    const figures = () => [pad.standing, statistics([pad.reading.match]), pad.reading.next.marks];
    const before = figures();
    pad.mark(0, 100);
    pad.mark(2, 200);
    enter(pad, 50, { first: 2 });
    expect(pad.standing.totals).toEqual([210, 90]);
    expect(statistics([pad.reading.match]).pairs[0].counts).toEqual({
      tichu_called: 1,
      tichu_made: 0,
      grand_called: 1,
      grand_made: 1,
    });
    pad.remove(pad.reading.played[1]);
    expect(figures()).toEqual(before);
  });

  test('undo walks back through every change, and brings the calls back', () => {
    const [pad] = phones(1);
    pad.mark(1, 100);
    enter(pad, 10, { first: 1 });
    enter(pad, 20);
    pad.save(pad.reading.played[1], round(30));
    pad.remove(pad.reading.played[0]);
    const seen = [pointsOf(pad)];
    while (pad.canUndo) {
      pad.undo();
      seen.push(pointsOf(pad));
    }
    expect(seen).toEqual([[30], [10, 30], [10, 20], [10], []]);
    expect(pad.reading.next.marks).toEqual({ 1: 100 });
  });

  test('a call stays with the round being played when the round before it is deleted', () => {
    const [pad] = phones(1);
    enter(pad, 10);
    pad.mark(3, 200);
    pad.remove(pad.reading.played[0]);
    expect(pad.reading.next.marks).toEqual({ 3: 200 });
  });

  test('two tabs that write at once both keep their entries', () => {
    const [one] = phones(1);
    const other = Pad.open(padRules('tichu'), loadPad(one.id)!)!;
    one.mark(0, 100);
    other.mark(1, 200);
    one.reread();
    for (const tab of [one, other]) expect(tab.reading.next.marks).toEqual({ 0: 100, 1: 200 });
  });

  test('a pad stored in format 1 opens', () => {
    const text = readFileSync(new URL('samples/pad-1.json', import.meta.url), 'utf8');
    vi.stubGlobal('localStorage', { getItem: (key: string) => (key === 'hanpan.pad.sample' ? text : null) });
    const pad = Pad.open(padRules('tichu'), loadPad('sample')!)!;
    expect(pad.setup).toEqual({ players: ['민수', 'Ben', '지민', ''], target: 500 });
    expect([pad.standing.totals, pad.reading.next.marks]).toEqual([[175, 25], { 3: 200 }]);
  });
});

describe('two phones', () => {
  test('the same round entered on both counts once, unless they say otherwise', () => {
    const [a, b] = phones(2);
    enter(a, 35);
    enter(b, 35);
    meet(a, b);
    expect([pointsOf(a), a.reading.conflicts, isMerged(a.reading.played[0])]).toEqual([[35], [], true]);
    a.keepAll(a.reading.played[0]);
    expect(pointsOf(a)).toEqual([35, 35]);
  });

  test('an equal round is the same round just after it arrived, and a new one later', () => {
    vi.useFakeTimers();
    const [a, b] = phones(2);
    enter(a, 35);
    meet(a, b);
    enter(b, 35);
    expect(pointsOf(b)).toEqual([35]);
    vi.advanceTimersByTime(5 * 60_000);
    enter(b, 35);
    expect(pointsOf(b)).toEqual([35, 35]);
  });

  test('different entries of a round are a conflict, and both can be kept in place', () => {
    const [a, b] = phones(2);
    enter(a, 35);
    enter(a, 90);
    enter(b, 40);
    meet(a, b);
    expect(a.reading.conflicts[0].versions).toHaveLength(2);
    b.keepAll(b.reading.played[0]);
    meet(a, b);
    expect(a.reading.conflicts).toEqual([]);
    expect([pointsOf(a).slice(0, 2).sort(), pointsOf(a)[2]]).toEqual([[35, 40], 90]);
  });

  test('an entry that was begun before the other phone saved is a conflict too', () => {
    const [a, b] = phones(2);
    const begun = b.reading.next;
    enter(a, 35);
    meet(a, b);
    b.save(begun, round(40));
    expect(b.reading.conflicts).toHaveLength(1);
  });

  test('an edit against a deletion is a conflict', () => {
    const [a, b] = phones(2);
    enter(a, 35);
    meet(a, b);
    a.remove(a.reading.played[0]);
    b.save(b.reading.played[0], round(45));
    meet(a, b);
    expect(a.reading.conflicts[0].versions).toEqual([round(45), null]);
    a.settle(a.reading.conflicts[0], null);
    expect([pointsOf(a), a.reading.conflicts]).toEqual([[], []]);
  });

  test('a call that the saving phone had not seen is a conflict, and does not slip into the next round', () => {
    const [a, b] = phones(2);
    enter(a, 35);
    b.mark(2, 200);
    meet(a, b);
    expect(a.reading.conflicts[0].versions).toEqual([round(35), round(35, { calls: [0, 0, 200, 0] })]);
    expect(a.reading.next.marks).toEqual({});
  });

  test('Parade cards merge, and one card with two owners is a conflict', () => {
    const [a, b] = phones(2, 'parade');
    for (const card of ['r1', 'g3']) a.mark(card, 0);
    for (const card of ['b7', 'g3']) b.mark(card, 1);
    meet(a, b);
    expect(a.reading.next.marks).toMatchObject({ r1: 0, b7: 1 });
    expect(a.reading.conflicts).toMatchObject([{ about: 'mark', name: 'g3' }]);
  });

  test("undo leaves the other phone's work alone", () => {
    const [a, b] = phones(2);
    enter(a, 35);
    meet(a, b);
    b.save(b.reading.played[0], round(45));
    meet(a, b);
    a.undo();
    expect([a.canUndo, pointsOf(a)]).toEqual([false, [45]]);
  });

  test('edits that make no sense are passed over', () => {
    const [pad] = phones(1);
    enter(pad, 35);
    const values = [7, 'x', [], {}, { card_points: [0, 0] }, { players: [{}] }];
    const keys = ['setup', 'round:2', 'round:x', 'mark:2:9', 'mark:2:0', 'mark:2', 'other:2'];
    pad.receive(keys.flatMap((key) => values.map((value) => newEdit(key, value))));
    expect([pad.standing.totals, pad.reading.conflicts, pad.reading.next.marks]).toEqual([[35, 65], [], {}]);
  });
});

test('however three phones enter and meet, they end up agreeing, and every entry is there', () => {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  for (let trial = 0; trial < 10; trial++) {
    const pads = phones(3);
    const entries = Array.from({ length: 20 }, (_, index) => 5 * index);
    for (const points of entries) {
      enter(pads[below(3)], points);
      if (below(2)) pads[below(3)].receive(pads[below(3)].edits);
    }
    meet(...pads);
    for (const pad of pads)
      expect(pad.reading).toEqual(readPad(padRules('tichu'), [...pads[0].edits].reverse()));
    for (const { position } of pads[0].reading.played) {
      pads[0].keepAll(pads[0].reading.played.find((slot) => slot.position === position)!);
    }
    expect(pointsOf(pads[0]).sort((a, b) => a - b)).toEqual(entries);
  }
});
