import { describe, expect, test } from 'vitest';
import { sum } from '../../../lib/values';
import { seeded } from '../../../testing/seeded';
import type { Write } from '../log/edits';
import { isOpen, tablesOf } from '../log/reading';
import type { Format, Sides } from '../log/records';
import { tournamentStandings } from '../ranking/entrants';
import { idsOf, Log } from '../samples/club';
import { lateEntryWrites, takesLateEntry, withdrawalWrites } from '../tournaments/entries';
import { nextTurnWrites, progressOf } from '../tournaments/progress';
import { seatEvening, timesLeftOver, type Seated } from './evening';
import { shuffled } from './matching';
import { mostTurns, usualTurns } from './tournament';

const from = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);
const spread = (counts: number[]) => Math.max(...counts) - Math.min(...counts);
const repeats = (groups: string[][]) =>
  groups.length - new Set(groups.map((ids) => [...ids].sort().join())).size;
const main = (tables: Seated[]) => tables.filter(({ game }) => game === 'tichu');
const everybodyAt = (tables: Seated[]) => tables.flatMap(({ sides }) => sides.flat()).sort();

/** The fewest pairs that `isRepeat` of any way to pair the items. */
function fewestRepeats(
  [first, ...rest]: string[],
  isRepeat: (one: string, other: string) => boolean,
): number {
  if (!first) return 0;
  let fewest = Infinity;
  for (const other of rest) {
    if (fewest > Number(isRepeat(first, other)))
      fewest = Math.min(
        fewest,
        Number(isRepeat(first, other)) +
          fewestRepeats(
            rest.filter((id) => id !== other),
            isRepeat,
          ),
      );
  }
  return fewest;
}

describe('an evening', () => {
  test.for(from(4, 64))('of %i seats everybody once, shares sitting out, and repeats no partner', (count) => {
    const [people, random, tonight] = [idsOf(count), seeded(count), [] as Seated[]];
    const ratingOf = count % 3 ? undefined : (id: string) => 800 + 37 * (Number(id.slice(1)) % 11);
    for (let turn = 0; turn < 3; turn++) {
      const seated = seatEvening(
        people,
        { game: 'tichu', ratingOf, playLeftOver: count % 8 < 4 },
        { tonight, before: [] },
        random,
      );
      tonight.push(...seated);
      expect(everybodyAt(seated)).toEqual([...people].sort());
      expect(main(seated)).toHaveLength(Math.floor(count / 4));
      expect(spread(people.map((id) => timesLeftOver(tonight, id)))).toBeLessThanOrEqual(1);
    }
    expect(repeats(main(tonight).flatMap(({ sides }) => sides))).toBe(0);
  });

  test.for(from(4, 11))('of %i that goes on long repeats only the partners that it must', (count) => {
    const [people, random, tonight] = [idsOf(count), seeded(count), [] as Seated[]];
    for (let turn = 0; turn < 14; turn++) {
      const before = main(tonight).flatMap(({ sides }) => sides);
      const isRepeat = (one: string, other: string) =>
        before.some((side) => side.includes(one) && side.includes(other));
      const seated = seatEvening(
        people,
        { game: 'tichu', playLeftOver: false },
        { tonight, before: [] },
        random,
      );
      const pairs = main(seated).flatMap(({ sides }) => sides);
      if (!fewestRepeats(pairs.flat(), isRepeat))
        expect(pairs.filter(([one, other]) => isRepeat(one, other))).toEqual([]);
      tonight.push(...seated);
      expect(spread(people.map((id) => timesLeftOver(tonight, id)))).toBeLessThanOrEqual(1);
    }
  });

  test('avoids last week’s partners, and evens the teams when asked', () => {
    const [people, wishes] = [idsOf(4), { game: 'tichu', playLeftOver: false }];
    const partnerOf = ([{ sides }]: Seated[]) =>
      sides.find((side) => side.includes('m0'))?.find((id) => id !== 'm0');
    const before = [
      {
        sides: [
          ['m0', 'm1'],
          ['m2', 'm3'],
        ],
      },
      {
        sides: [
          ['m0', 'm3'],
          ['m1', 'm2'],
        ],
      },
    ];
    expect(partnerOf(seatEvening(people, wishes, { tonight: [], before }))).toBe('m2');
    expect(
      partnerOf(
        seatEvening(
          people,
          { ...wishes, ratingOf: (id) => 900 + 100 * Number(id[1]) },
          { tonight: [], before },
        ),
      ),
    ).toBe('m3');
  });

  test.for(from(2, 64))('of %i who all play the other game has tables of about equal size', (count) => {
    const seated = seatEvening(
      idsOf(count),
      { game: 'parade', playLeftOver: false },
      { tonight: [], before: [] },
      seeded(count),
    );
    const sizes = seated.map(({ sides }) => sides.length);
    expect(everybodyAt(seated)).toEqual(idsOf(count).sort());
    expect([spread(sizes) <= 1, Math.min(...sizes) >= 2, Math.max(...sizes) <= 6]).toEqual([
      true,
      true,
      true,
    ]);
  });
});

function begin(format: Format, count: number, turns: number, seed = count) {
  const size = format === 'rotating' ? 1 : 2;
  const log = new Log(count * size);
  const entrants: Sides = from(0, count - 1).map((entry) =>
    idsOf(count * size).slice(entry * size, (entry + 1) * size),
  );
  log.write(['tournament:t', { name: 'Cup', game: 'tichu', format, entrants, options: {}, turns }]);
  const now = () => log.reading.tournaments[0];
  const tournament = now();
  const random = seeded(seed);
  const pair = () =>
    log
      .write(...nextTurnWrites(log.reading, now()))
      .flatMap(({ key, value }) => (key.startsWith('table') ? (value as Seated) : []));
  const finish = () =>
    log.write(
      ...progressOf(log.reading, tournament).open.map(({ id }) =>
        log.score(id, [500, 5 * Math.floor(200 * random())]),
      ),
    );
  const standings = () => tournamentStandings(log.reading, now());
  const rowOf = (ids: string[]) => standings().filter((row) => row.ids[0] === ids[0])[0];
  const toggle = (ids: string[]) => log.write(...withdrawalWrites(log.reading, now(), rowOf(ids)));
  /** Each open table is won by the side that comes first in `order`. */
  const finishBy = (order: Sides) =>
    log.write(
      ...progressOf(log.reading, now()).open.map(({ id, sides }) =>
        log.score(
          id,
          sides.map((ids) => 1000 - 100 * order.flat().indexOf(ids[0])),
        ),
      ),
    );
  function playAll() {
    for (let turn = 0; turn < turns; turn++) {
      expect(everybodyAt(pair())).toEqual(idsOf(count * size).sort());
      finish();
      expect(spread(standings().map(({ byes }) => byes))).toBeLessThanOrEqual(1);
    }
    expect(progressOf(log.reading, tournament).isOver).toBe(true);
    return main(tablesOf(log.reading, 't'));
  }
  return { log, tournament, pair, finish, finishBy, standings, rowOf, toggle, playAll };
}

describe('a tournament', () => {
  test.for(from(2, 32))('Swiss for %i pairs has no rematch', (count) => {
    expect(
      repeats(
        begin('swiss', count, usualTurns('swiss', count))
          .playAll()
          .map(({ sides }) => sides.flat()),
      ),
    ).toBe(0);
  });

  test.for(from(4, 10))('Swiss for %i pairs has no rematch, however many rounds it has', (count) => {
    for (let seed = 0; seed < (count < 8 ? 12 : 3); seed++) {
      const matches = begin('swiss', count, mostTurns('swiss', count) - (seed % 2), seed).playAll();
      expect(repeats(matches.map(({ sides }) => sides.flat()))).toBe(0);
    }
  });

  test.for([...from(2, 12), 31, 32])('in a round robin of %i pairs everybody meets once', (count) => {
    const matches = begin('robin', count, mostTurns('robin', count))
      .playAll()
      .map(({ sides }) => sides.flat());
    expect([matches.length, repeats(matches)]).toEqual([(count * (count - 1)) / 2, 0]);
  });

  test.for(from(4, 64))('%i who rotate never have a partner twice', (count) => {
    const turns = count % 4 < 2 && count < 18 ? mostTurns('rotating', count) : usualTurns('rotating', count);
    expect(
      repeats(
        begin('rotating', count, turns)
          .playAll()
          .flatMap(({ sides }) => sides),
      ),
    ).toBe(0);
  });

  test('no round is paired while a result is missing, and a withdrawal is a bye for the opponents', () => {
    const { pair, finish, rowOf, toggle } = begin('swiss', 4, 3);
    const [
      {
        sides: [leaving, staying],
      },
    ] = pair();
    expect(pair).toThrow('club_results_missing');
    toggle(leaving);
    finish();
    expect([rowOf(staying), rowOf(leaving)]).toMatchObject([
      { points: 1, byes: 1 },
      { points: 0, withdrawn: true, place: 4 },
    ]);
    const next = pair();
    expect(everybodyAt(next)).not.toContain(leaving[0]);
    expect(everybodyAt(main(next))).toContain(staying[0]);
  });

  test('who leaves a round robin before half of its matches is not counted', () => {
    const { pair, finishBy, standings, toggle } = begin('robin', 4, 3);
    const [[x, y], [z, w]] = pair().map(({ sides }) => sides);
    finishBy([x, y, z, w]);
    toggle(x);
    for (let turn = 2; turn <= 3; turn++) {
      pair();
      finishBy([y, z, w]);
    }
    expect(standings()).toMatchObject([
      { ids: y, points: 2, byes: 0, difference: 600 },
      { ids: z, points: 1, byes: 0 },
      { ids: w, points: 0, byes: 0 },
      { ids: x, points: 0, isVoid: true },
    ]);
  });

  test('who leaves it later still counts, and loses the rest', () => {
    const { tournament, pair, finishBy, standings, toggle } = begin('robin', 5, 5);
    const [first] = tournament.entrants;
    for (let turn = 1; turn <= 5; turn++) {
      if (turn === 4) toggle(first);
      pair();
      finishBy(tournament.entrants);
    }
    // The first has had its bye and beaten two. The other two get a point instead of their match.
    expect(standings().find(({ withdrawn }) => withdrawn)).toMatchObject({ points: 3, isVoid: false });
    expect(sum(standings().map(({ points }) => points))).toBe(10 + 5);
  });

  test.for(['swiss', 'robin', 'rotating'] as const)('in %s, withdrawing earns no point', (format) => {
    const { pair, finish, standings, toggle } = begin(format, format === 'rotating' ? 13 : 7, 3);
    const tables = pair();
    const leaving = [tables[0], ...tables.filter(({ game }) => !game)].flatMap(({ sides }) => sides.flat());
    for (const { ids } of standings()) if (leaving.includes(ids[0])) toggle(ids);
    finish();
    pair();
    finish();
    const gone = standings().filter(({ withdrawn }) => withdrawn);
    expect(gone.map(({ points }) => points)).toEqual(Array(format === 'rotating' ? 5 : 3).fill(0));
  });

  test.for(['swiss', 'robin', 'rotating'] as const)('in %s, any returns undo any withdrawals', (format) => {
    const random = seeded(1);
    for (let run = 0; run < 10; run++) {
      const { log, tournament, pair, finish, standings, toggle } = begin(format, 7, 2, run);
      pair();
      finish();
      pair();
      const state = () => JSON.parse(JSON.stringify([tablesOf(log.reading, 't'), standings()]));
      const [before, some] = [state(), tournament.entrants.filter(() => random() < 0.6)];
      for (const ids of [...shuffled(some, random), ...shuffled(some, random)]) toggle(ids);
      expect(state()).toEqual(before);
    }
  });

  test('a return after the next pairing leaves the bye with the opponents', () => {
    const { pair, finish, rowOf, toggle } = begin('swiss', 4, 3);
    const [leaving, staying] = pair()[0].sides;
    toggle(leaving);
    finish();
    pair();
    toggle(leaving);
    finish();
    expect([rowOf(staying).byes, rowOf(leaving).points]).toEqual([1, 0]);
    expect(everybodyAt(main(pair()))).toContain(leaving[0]);
  });

  test('a pair that comes late to a Swiss starts without points, and is not given the bye', () => {
    const { log, tournament, pair, finish, standings } = begin('swiss', 4, 3);
    pair();
    finish();
    expect(() => lateEntryWrites(log.reading, tournament, ['Ana', 'm0'])).toThrow('club_entered_already');
    log.write(...lateEntryWrites(log.reading, tournament, ['Ana', 'Ben']));
    const late = standings().find(({ entry }) => entry === 4);
    expect(late?.points).toBe(0);
    expect(main(pair()).flatMap(({ sides }) => sides)).toContainEqual(late?.ids);
  });

  test('in Buchholz a bye is an opponent with one’s own points, and who left has drawn since', () => {
    const { pair, finishBy, rowOf, toggle } = begin('swiss', 3, 2);
    const [[winner, loser], [waiting]] = pair().map(({ sides }) => sides);
    finishBy([winner, loser]);
    expect([winner, loser, waiting].map((ids) => rowOf(ids).buchholz)).toEqual([0, 1, 1]);
    toggle(loser);
    pair();
    finishBy([waiting, winner]);
    expect([rowOf(waiting).buchholz, rowOf(winner).buchholz]).toEqual([2 + 1, 0.5 + 2]);
  });

  test('a finished tournament is closed to members and to late entries', () => {
    const { log, tournament, pair, finish, standings, toggle } = begin('swiss', 4, 1);
    const [{ sides }] = pair();
    const [forfeited, played] = tablesOf(log.reading, 't');
    toggle(sides[0]);
    finish();
    const before = standings().map(({ entry, points }) => [entry, points]);
    // The pad of the table that was given up still reports.
    log.write([`result:${forfeited.id}`, { game: 'tichu', day: null, sides, scores: [1000, 0] }]);
    expect(standings().map(({ entry, points }) => [entry, points])).toEqual(before);
    expect(progressOf(log.reading, tournament).isOver).toBe(true);
    expect([isOpen(log.reading, played.id), takesLateEntry(log.reading, tournament)]).toEqual([false, false]);
  });

  test('a bye puts nobody ahead before its round is played', () => {
    const { pair, finish, standings } = begin('swiss', 3, 3);
    pair();
    expect(standings().map(({ points }) => points)).toEqual([0, 0, 0]);
    finish();
    expect(standings().map(({ points }) => points)).toEqual([1, 1, 0]);
  });

  test('ties go by Buchholz and then by difference, and a corrected score moves them', () => {
    const { log, tournament, standings } = begin('swiss', 4, 2);
    const match = (id: string, one: number, other: number, scores: number[]): Write[] => [
      [
        `table:${id}`,
        {
          event: 't',
          turn: id === 'c' ? 2 : 1,
          number: 1,
          game: 'tichu',
          day: '2026-03-05',
          options: {},
          sides: [one, other].map((entry) => tournament.entrants[entry]),
        },
      ],
      [
        `result:${id}`,
        { game: 'tichu', day: null, sides: [one, other].map((it) => tournament.entrants[it]), scores },
      ],
    ];
    log.write(
      ...match('a', 0, 1, [1000, 900]),
      ...match('b', 2, 3, [1000, 0]),
      ...match('c', 1, 3, [1000, 900]),
    );
    expect(standings().map(({ entry, buchholz }) => [entry, buchholz])).toEqual([
      [0, 2],
      [2, 1],
      [1, 1],
      [3, 2],
    ]);
    log.write(log.score('a', [900, 1000]));
    expect(standings().map(({ entry, points }) => [entry, points])).toEqual([
      [1, 2],
      [2, 1],
      [3, 0],
      [0, 0],
    ]);
  });
});
