import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { newEdit, newKey, type Edit } from '../../lib/log/edits';
import { standingOf } from '../../lib/pad/match';
import { Pad } from '../../lib/pad/pad.svelte';
import { hasQuestions, readPad } from '../../lib/pad/reading';
import { loadPad } from '../../lib/pad/saved';
import { joinRematch } from './rematch';
import { loadPadRules, padRules } from './rules';
import { cardPoints, enter, meet, phones, pointsOf, round } from './samples/phones';
import { statistics } from './stats';

const minutesPass = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);
const askedOf = (pad: Pad) => cardPoints(pad.reading.question.map((line) => line.round));
const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

/** Says that what counts for now is right. */
const confirm = (pad: Pad) => pad.answer(pad.reading.question.filter(({ counts }) => counts));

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

  test('the same score twice running is two rounds, with no question', () => {
    const [pad] = phones(1);
    enter(pad, 200);
    enter(pad, 200);
    expect([pad.standing.totals, askedOf(pad)]).toEqual([[400, 0], []]);
  });

  test('whoever takes over a seat, each keeps their rounds; a corrected name keeps them all', () => {
    const [pad] = phones(1);
    const rename = (players: string[], taken: number[]) =>
      pad.changeSetup({ players, target: 300 }, pad.reading.setupIds, taken);
    enter(pad, 60, { calls: [100, 0, 0, 0], first: 0 });
    rename(['Zoe', 'Ben', 'Cho', 'Dan'], [0]);
    enter(pad, 200);
    rename(['Zoë', 'Ben', 'Chloe', 'Dan'], []);
    const { players, pairs } = statistics([pad.reading.match]);
    const figures = players.map((it) => [it.names[0], [it.rounds, it.counts.tichu_made, it.wins]]);
    expect(Object.fromEntries(figures)).toEqual({
      Ana: [1, 1, 0],
      Zoë: [1, 0, 1],
      Chloe: [2, 0, 1],
      Ben: [2, 0, 0],
      Dan: [2, 0, 0],
    });
    expect(pairs.map(({ names }) => names.join())).toEqual(['Zoë,Chloe', 'Ben,Dan', 'Ana,Chloe']);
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
    const text = sample('pad-1.json');
    vi.stubGlobal('localStorage', { getItem: (key: string) => (key === 'hanpan.pad.sample' ? text : null) });
    const pad = Pad.open(padRules('tichu'), loadPad('sample')!)!;
    expect(pad.setup).toEqual({ players: ['민수', 'Ben', '지민', ''], target: 500 });
    expect([pad.standing.totals, pad.reading.next.marks]).toEqual([[175, 25], { 3: 200 }]);
  });
});

describe('two phones', () => {
  test('a round that both save while online counts once, unless they say otherwise', () => {
    const [a, b] = phones(2);
    meet(a, b);
    enter(a, 35);
    enter(b, 35, { first: 2 });
    meet(a, b);
    expect([a.reading.match.rounds, askedOf(a)]).toEqual([[round(35, { first: 2 })], []]);
    a.separate(a.reading.played[0]);
    expect([pointsOf(a), askedOf(a)]).toEqual([[35, 35], []]);
  });

  test('a round that both enter counts once, though one of them had deleted the round before', () => {
    const [a, b] = phones(2);
    enter(a, 70);
    enter(a, 10);
    meet(a, b);
    minutesPass(5);
    a.remove(a.reading.played[1]);
    enter(a, 85);
    enter(b, 85);
    meet(a, b);
    expect([b.standing.totals, askedOf(b)]).toEqual([
      [155, 45],
      [85, 85],
    ]);
    confirm(b);
    meet(a, b);
    expect([a.standing.totals, askedOf(a)]).toEqual([[155, 45], []]);
  });

  test('a second double win is not swallowed because the first has only just arrived', () => {
    const [a, b] = phones(2);
    enter(a, 200);
    minutesPass(1);
    meet(a, b);
    enter(b, 200);
    meet(a, b);
    expect([a.standing.totals, askedOf(a)]).toEqual([
      [400, 0],
      [200, 200],
    ]);
  });

  test.for([true, false])('60 on both, and only one says who was out first (seen: %s)', (isSeen) => {
    const [a, b] = phones(2);
    enter(a, 60, { first: 0 });
    if (isSeen) meet(a, b);
    minutesPass(0.1);
    enter(b, 60);
    meet(a, b);
    expect(b.reading.match.rounds).toEqual([round(60, { first: 0 })]);
    expect(askedOf(b)).toEqual([60, 60]);
  });

  test('a phone that missed a round does not set real rounds against each other', () => {
    const [a, b] = phones(2);
    enter(a, 10);
    for (const points of [65, 80]) {
      minutesPass(5);
      for (const pad of [a, b]) enter(pad, points);
    }
    meet(a, b);
    expect([b.standing.totals, pointsOf(b)]).toEqual([
      [155, 145],
      [10, 65, 80],
    ]);
    confirm(a);
    confirm(b);
    meet(a, b);
    expect([pointsOf(b), askedOf(b)]).toEqual([[10, 65, 80], []]);
  });

  test('different entries are asked about, and both can be kept in the order in which they were played', () => {
    const [a, b] = phones(2);
    for (const [pad, points] of [
      [a, 35],
      [a, 90],
      [b, 40],
    ] as const) {
      minutesPass(5);
      enter(pad, points);
    }
    meet(a, b);
    b.answer(b.reading.question);
    meet(a, b);
    expect([pointsOf(a), askedOf(a)]).toEqual([[35, 90, 40], []]);
  });

  test.for([true, false])(
    'another score just after the first is asked about (begun before: %s)',
    (isBegun) => {
      const [a, b] = phones(2);
      const begun = b.reading.next;
      enter(a, 35);
      meet(a, b);
      minutesPass(0.2);
      b.save(isBegun ? begun : b.reading.next, round(40));
      expect(askedOf(b)).toEqual([35, 40]);
    },
  );

  test('a repeat is noticed behind a missed round that has just been entered', () => {
    const [pad, other] = phones(2);
    enter(other, 35);
    meet(pad, other);
    minutesPass(15);
    enter(pad, 90);
    enter(pad, 35);
    expect(askedOf(pad)).toEqual([35, 35]);
  });

  test('a lone scorer is not asked about two double wins, 12 minutes apart', () => {
    const [pad] = phones(2);
    enter(pad, 200);
    minutesPass(12);
    enter(pad, 200);
    expect([pointsOf(pad), askedOf(pad)]).toEqual([[200, 200], []]);
  });

  test('phones that take turns are not asked', () => {
    const pads = phones(2);
    for (const [index, points] of [35, 40, 200, 0].entries()) {
      minutesPass(4);
      enter(pads[index % 2], points);
      meet(...pads);
    }
    expect([pointsOf(pads[0]), askedOf(pads[0])]).toEqual([[35, 40, 200, 0], []]);
  });

  test('a correction against a deletion is asked about', () => {
    const [a, b] = phones(2);
    enter(a, 35);
    meet(a, b);
    a.remove(a.reading.played[0]);
    b.save(b.reading.played[0], round(45));
    meet(a, b);
    expect(askedOf(a)).toEqual([45]);
    a.answer([]);
    expect([pointsOf(a), askedOf(a)]).toEqual([[], []]);
  });

  test('a round is not lost when each phone drops the other copy of it', () => {
    const [a, b] = phones(2);
    for (const pad of [a, b]) enter(pad, 35);
    meet(a, b);
    a.answer([a.reading.question[0]]);
    b.answer([b.reading.question[1]]);
    meet(a, b);
    expect(pointsOf(a)).toEqual([35]);
    for (const pad of [a, b]) pad.undo();
    meet(a, b);
    expect(askedOf(a)).toContain(35);
  });

  test('both tap Rematch, and come to one new pad with the same players', () => {
    const [a] = phones(2);
    const b = Pad.open(a.rules, { ...a.saved })!;
    const next = joinRematch(a);
    expect([joinRematch(b).id, next.shared, readPad(a.rules, next.edits)?.match.setup]).toEqual([
      next.id,
      true,
      a.setup,
    ]);
    expect(next.id).not.toBe(a.id);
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

  test('edits that make no sense are passed over', () => {
    const [pad] = phones(1);
    enter(pad, 35);
    const values = [7, 'x', [], {}, { card_points: [0, 0] }, { players: [{}] }, { note: { mayRepeat: 1 } }];
    const keys = [
      'setup',
      'round:2',
      'round:x',
      'mark:2:9',
      'mark:2:0',
      'mark:2',
      'other:2',
      'removed',
      'left',
    ];
    pad.receive(keys.flatMap((key) => values.map((value) => newEdit(key, value))));
    expect([pad.standing.totals, pad.reading.conflicts, pad.reading.next.marks]).toEqual([[35, 65], [], {}]);
  });
});

describe('pads that earlier releases wrote', () => {
  const pads: { name: string; edits: Edit[]; totals: number[]; conflicts: number }[] = JSON.parse(
    sample('shared-1.json'),
  );

  test.for<(typeof pads)[0]>([...pads, ...JSON.parse(sample('shared-2.json'))])(
    '$name keeps its totals',
    ({ edits, totals, conflicts }) => {
      const reading = readPad(padRules('tichu'), edits)!;
      expect([standingOf(reading.match).totals, hasQuestions(reading)]).toEqual([totals, conflicts > 0]);
    },
  );

  test.for(pads)('$name goes on, with corrections and undo', ({ edits }) => {
    const pad = Pad.open(padRules('tichu'), { id: newKey(), game: 'tichu', shared: true, edits })!;
    pad.answer(pad.reading.question.filter(({ counts }) => counts));
    const before = pointsOf(pad);
    enter(pad, 5);
    pad.save(pad.reading.played[0], round(15));
    expect([pointsOf(pad), askedOf(pad)]).toEqual([[15, ...before.slice(1), 5], []]);
    pad.undo();
    expect([pointsOf(pad), askedOf(pad)]).toEqual([[...before, 5], []]);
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
    pads[0].answer(pads[0].reading.question);
    expect(pointsOf(pads[0]).sort((a, b) => a - b)).toEqual(entries);
  }
});
