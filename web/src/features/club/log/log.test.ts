import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Edit } from '../../../lib/pad/log';
import { seeded } from '../../../testing/seeded';
import { readBackup } from './backup-file';
import { deletionWrites, eveningOf, presentAt, tickWrites } from '../evening/evenings';
import { resultsIn, standingsOf } from '../ranking/standings';
import { idsOf, Log } from '../samples/club';
import { shuffled } from '../seating/matching';
import { tableWrites } from '../seating/tables';
import { nextTurnWrites } from '../tournaments/progress';
import { checkLimits, checkUndo, confirmations, membersNamed, type Write } from './edits';
import { changeOf, looseEndsIn, readClub, type ClubReading } from './reading';
import { LIMITS } from './records';

const match = (ids: string[], scores = [1000, 500], day = '2026-03-05') => ({
  game: 'tichu',
  day,
  sides: [ids.slice(0, 2), ids.slice(2, 4)],
  scores,
});
const standings = (reading: ClubReading, period = {}) =>
  standingsOf(reading, resultsIn(reading, 'tichu', period));
const FOUR = idsOf(4);

test.for([4, 5, 9, 14, 23, 40, 64])(
  'phones with the same edits show the same standings, with %i members',
  (count) => {
    const [log, random] = [new Log(count), seeded(count)];
    const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
    const founding = log.edits.length;
    for (let step = 0; step < 300; step++) {
      const [id, people] = [Math.floor(random() * 80), shuffled(idsOf(count), random)];
      const result = match(people, [1000, pick([0, 500, 1000, 1200])], `2026-03-0${pick([1, 2, 3])}`);
      const rare: Write[] = [
        [`result:${id}`, null],
        [`entered:${id}`, { ...result, scores: ['many'] }],
        [`member:${people[0]}`, { name: `Name ${step}`, mergedInto: step % 10 ? undefined : people[1] }],
        [`undone:${changeOf(pick(log.edits.slice(founding)) ?? { id: '0' })}`, pick([true, null])],
      ];
      log.write(random() < 0.3 ? pick(rare) : [`${pick(['result', 'entered'])}:${id}`, result]);
    }
    // Phones' clocks differ, and may agree to the millisecond.
    const edits = log.edits.map((edit, place) =>
      place < founding ? edit : { ...edit, at: 10 + Math.floor(random() * 50) },
    );
    const [first, ...others] = [1, 2, 3, 4].map(() =>
      standings(readClub(shuffled(edits, random)) as ClubReading),
    );
    expect(first.length).toBeGreaterThanOrEqual(count / 2);
    for (const other of others) expect(other).toEqual(first);
  },
);

test('correcting an old result corrects the ratings, and undoing that restores them', () => {
  const [log, right] = [new Log(5), new Log(5)];
  const later: Write = ['result:b', match(['m0', 'm4', 'm1', 'm2'], [1000, 0], '2026-03-12')];
  log.write(['result:a', match(FOUR)], later);
  right.write(['result:a', match(FOUR, [500, 1000])], later);
  const before = standings(log.reading);
  const [correction] = log.write(['result:a', match(FOUR, [500, 1000])]);
  expect(standings(log.reading)).toEqual(standings(right.reading));
  expect(standings(log.reading)).not.toEqual(before);
  log.write([`undone:${changeOf(correction)}`, true]);
  expect(standings(log.reading)).toEqual(before);
  expect(standings(log.reading, { from: '2026-03-06' }).map(({ played }) => played)).toEqual([1, 1, 1, 1]);
});

test('renamed, merged and retired members keep their history', () => {
  const log = new Log(5);
  log.write(['result:a', match(FOUR)], ['result:b', match(['m4', 'm1', 'm2', 'm3'])]);
  log.write(['member:m4', { name: 'M4', mergedInto: 'm0' }], ['member:m0', { name: 'Ana', retired: true }]);
  expect(standings(log.reading).find(({ id }) => id === 'm0')).toMatchObject({
    name: 'Ana',
    played: 2,
    wins: 2,
    difference: 1000,
    provisional: true,
  });
  expect([log.reading.members.size, looseEndsIn(log.reading), membersNamed(log.reading, [' m4 '])]).toEqual([
    4,
    0,
    { ids: ['m0'], writes: [] },
  ]);
});

test('what the organiser wrote outranks what a member enters later', () => {
  const log = new Log(4);
  log.write(['result:a', match(FOUR)], ['result:b', null]);
  log.write(['entered:a', match(FOUR, [0, 1000])], ['entered:b', match(FOUR)]);
  expect([...log.reading.results.values()]).toMatchObject([{ id: 'a', scores: [1000, 500] }]);
});

test('a member’s entry names only members', () => {
  const log = new Log(4);
  log.write(['entered:a', match(['m0', 'm1', 'm2', 'nobody'])]);
  expect(standings(log.reading)).toEqual([]);
});

function undo(log: Log, [edit]: Edit[]) {
  const write: Write = [`undone:${changeOf(edit)}`, true];
  checkUndo(log.reading, log.edits, [write]);
  log.write(write);
}

test('a member’s result can be undone after the organiser has taken it over', () => {
  const log = new Log(4);
  const entry = log.write(['entered:a', match(FOUR)]);
  log.write(...confirmations(log.reading));
  expect(log.reading.results.get('a')?.confirmed).toBe(true);
  undo(log, entry);
  expect(standings(log.reading)).toEqual([]);
});

test.for(['entered', 'result'])('undoing what a later change has replaced is refused: %s', (kind) => {
  const log = new Log(4);
  const entry = log.write([`${kind}:a`, match(FOUR)]);
  const correction = log.write(['result:a', match(FOUR, [0, 1000])]);
  expect(() => undo(log, entry)).toThrow('club_changed_since');
  undo(log, correction);
  undo(log, entry);
  expect(standings(log.reading)).toEqual([]);
});

test('undoing takes away no evening, tournament, round or member that later changes need', () => {
  const log = new Log(4);
  const firstTick = log.write(...tickWrites(log.reading, ['m0'], true));
  log.write(...tickWrites(log.reading, ['m1'], true));
  const newcomer = log.write(['member:new', { name: 'New' }]);
  log.write(['entered:a', match(['new', 'm1', 'm2', 'm3'])]);
  const cup = {
    name: 'Cup',
    game: 'tichu',
    format: 'rotating',
    entrants: FOUR.map((id) => [id]),
    options: {},
    turns: 3,
  };
  const start = log.write(['tournament:t', cup]);
  const rounds = [1, 2].map(() => {
    const pairing = log.write(...nextTurnWrites(log.reading, log.reading.tournaments[0]));
    log.write([pairing[0].key.replace('table', 'result'), { scores: [1000, 0] }]);
    return pairing;
  });
  for (const change of [firstTick, newcomer, start, rounds[0]])
    expect(() => undo(log, change)).toThrow('club_still_needed');
  for (const change of [rounds[1], rounds[0], start]) undo(log, change);
  expect([log.reading.tables.size, log.reading.tournaments]).toEqual([0, []]);
});

test('somebody who was ticked under another name is still here after the merge', () => {
  const log = new Log(2);
  const present = () => presentAt(log.reading, eveningOf(log.reading));
  log.write(...tickWrites(log.reading, ['m1'], true));
  log.write(['member:m1', { name: 'M1', mergedInto: 'm0' }]);
  expect(present()).toEqual(['m0']);
  log.write(...tickWrites(log.reading, ['m0'], false));
  expect(present()).toEqual([]);
});

test('a score that the organiser deletes at a table of tonight leaves the table to its pad', () => {
  const log = new Log(4);
  log.write(...tickWrites(log.reading, FOUR, true));
  const [{ id: evening, day }] = log.reading.evenings;
  log.write(...tableWrites(log.reading, evening, [match(FOUR)], () => ({})));
  const [id] = log.reading.tables.keys();
  const scoresAfter = (...writes: Write[]) => log.write(...writes) && log.reading.results.get(id)?.scores;
  log.write([`entered:${id}`, { scores: [60, 40], live: true }], [`result:${id}`, { scores: [0, 1000] }]);
  expect(scoresAfter(...deletionWrites(log.reading, id))).toEqual([60, 40]);
  expect(scoresAfter([`entered:${id}`, { scores: [1060, 40] }])).toEqual([1060, 40]);
  expect(scoresAfter(...deletionWrites(log.reading, id))).toBeUndefined();

  log.write([`evening:${evening}`, { day, over: true }], [`result:${id}`, { scores: [0, 1000] }]);
  expect(
    scoresAfter(...deletionWrites(log.reading, id), [`entered:${id}`, { scores: [1000, 0] }]),
  ).toBeUndefined();
});

test('past its limits a club refuses', () => {
  const { reading } = new Log(LIMITS.members);
  expect(() => checkLimits(reading, 0, [['member:new', { name: 'New' }]])).toThrow('club_too_many_members');
  expect(() => checkLimits(reading, 0, [['member:m0', { name: 'New' }]])).not.toThrow();
  expect(() =>
    checkLimits(
      reading,
      0,
      idsOf(LIMITS.results + 1).map((id) => [`result:${id}`, {}]),
    ),
  ).toThrow('club_too_many_results');
  expect(() => checkLimits(reading, LIMITS.edits, [['club', {}]])).toThrow('club_full');
});

const BACKUP = readFileSync(new URL('../samples/club-1.json', import.meta.url), 'utf8');

test('a backup of version 1 opens whole', async () => {
  const { edits = [], links } = (await readBackup(new Blob([`\ufeff${BACKUP}`]))) ?? {};
  const reading = readClub(edits) as ClubReading;
  expect([
    reading.about.name,
    reading.members.size,
    reading.tables.size,
    reading.results.size,
    reading.tournaments.length,
    reading.seasons.length,
  ]).toEqual(['목요 티츄', 4, 2, 3, 1, 1]);
  expect(standings(reading)[0]).toMatchObject({ name: '민수', wins: 3, counts: { tichu_made: 1 } });
  expect(links?.organiser).toBe('a'.repeat(24));
});

test.for([
  ['pad_broken_json', BACKUP.slice(0, 500)],
  ['pad_newer_file', BACKUP.replace(/"version": ?1/, '"version":2')],
  ['pad_broken_json', `// Our club\n${BACKUP}`],
  ['club_damaged', BACKUP.replace('"at"', '"when"')],
  ['club_damaged', BACKUP.replace('1020', '"1020"')],
  ['club_damaged', BACKUP.replaceAll('"tichu"', '"Tichu"')],
])('a backup is refused: %s', async ([code, text]) => {
  await expect(readBackup(new Blob([text]))).rejects.toThrow(code);
});
