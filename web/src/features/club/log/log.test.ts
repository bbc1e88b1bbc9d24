import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Edit } from '../../../lib/log/edits';
import { seeded } from '../../../testing/seeded';
import { eveningOf, presentAt, tickWrites } from '../evening/evenings';
import { resultsIn, standingsOf } from '../ranking/standings';
import { idsOf, Log } from '../samples/club';
import { shuffled } from '../seating/matching';
import { nextTurnWrites } from '../tournaments/progress';
import { newResults, resultWrites } from './adding';
import { readBackup } from './backup-file';
import { checkLimits, editsFor, membersNamed, type Write } from './edits';
import { answerWrites, confirmations, questionsIn } from './questions';
import { readClub, type ClubReading } from './reading';
import { LIMITS } from './records';
import { looseEndsIn, undoWrites } from './undo';
import { changeOf } from './versions';

const match = (ids: string[], scores = [1000, 500], day = '2026-03-05') => ({
  game: 'tichu',
  day,
  sides: [ids.slice(0, 2), ids.slice(2, 4)],
  scores,
});
const standings = (reading: ClubReading, period = {}) =>
  standingsOf(reading, resultsIn(reading, 'tichu', period));
const FOUR = idsOf(4);
const undo = (log: Log, [edit]: Edit[], undone = true) =>
  log.write(...undoWrites(log.reading, log.edits, changeOf(edit), undone));

test.for([4, 5, 9, 14, 23, 40, 64])(
  'phones with the same edits show the same standings whatever the clocks said, with %i members',
  (count) => {
    const [log, random] = [new Log(count), seeded(count)];
    const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
    for (let step = 0; step < 200; step++) {
      const [id, people] = [Math.floor(random() * 80), shuffled(idsOf(count), random)];
      const result = match(people, [1000, pick([0, 500, 1000, 1200])], `2026-03-0${pick([1, 2, 3])}`);
      const rare: Write[] = [
        [`result:${id}`, null],
        [`result:${id}`, { ...result, scores: ['many'] }],
        [`member:${people[0]}`, { name: `Name ${step}`, mergedInto: step % 10 ? undefined : people[1] }],
      ];
      const [key, value] = random() < 0.3 ? pick(rare) : [`result:${id}`, result];
      log.write([key, value, pick([undefined, []])]);
    }
    const edits = log.edits;
    const [first, ...others] = [1, 2, 3, 4].map(() =>
      standings(readClub(shuffled(edits, random).map((edit) => ({ ...edit, at: random() }))) as ClubReading),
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
  const correction = log.write(['result:a', match(FOUR, [500, 1000])]);
  expect(standings(log.reading)).toEqual(standings(right.reading));
  expect(standings(log.reading)).not.toEqual(before);
  undo(log, correction);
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

test('what the organiser has confirmed counts over a member’s entry, until the question is answered', () => {
  const log = new Log(4);
  log.write(['result:a', { ...match(FOUR), state: 'confirmed' }]);
  log.write(['result:a', match(FOUR, [0, 1000]), []]);
  expect([...log.reading.results.values()]).toMatchObject([{ id: 'a', scores: [1000, 500] }]);
  const [question] = questionsIn(log.reading);
  log.write(...answerWrites(log.reading, question, question.choices[1]));
  expect([log.reading.results.get('a')?.scores, questionsIn(log.reading)]).toEqual([[0, 1000], []]);
});

test.for([
  ['member:m0', { name: 'Ana' }, { name: 'Anna' }],
  ['result:a', match(FOUR, [1000, 0]), null],
  ['season:s', { name: 'A', from: '2026-01-01', to: '2026-06-30' }, null],
] as const)('two changes to %s that did not see each other are a question', ([key, one, other]) => {
  const log = new Log(4);
  log.write(['result:a', match(FOUR)]);
  log.edits = [
    ...log.edits,
    ...editsFor([[key, one]], log.reading),
    ...editsFor([[key, other]], log.reading),
  ];
  const questions = questionsIn(readClub(log.edits) as ClubReading);
  expect(questions).toEqual([{ about: 'versions', key, choices: expect.arrayContaining([one, other]) }]);
});

test('a member’s entry names only members', () => {
  const log = new Log(4);
  log.write(['result:a', match(['m0', 'm1', 'm2', 'nobody'])]);
  expect(standings(log.reading)).toEqual([]);
});

test('an import that was undone can be made again, and one that was deleted does not come back', () => {
  const log = new Log();
  const sheet = [match(['Ana', 'Ben', 'Cho', 'Dan'])];
  const take = () => log.write(...resultWrites(log.reading, newResults(log.reading, sheet)));
  undo(log, take());
  const [id] = take().flatMap(({ key }) => (key.startsWith('result') ? key : []));
  log.write([id, null]);
  expect(take()).toEqual([]);
});

test('a member’s result can be undone after the organiser has taken it over', () => {
  const log = new Log(4);
  const entry = log.write(['result:a', match(FOUR)]);
  log.write(...confirmations(log.reading));
  expect(log.reading.results.get('a')?.confirmed).toBe(true);
  undo(log, entry);
  expect(standings(log.reading)).toEqual([]);
});

test('undoing what a later change has replaced is refused', () => {
  const log = new Log(4);
  const entry = log.write(['result:a', match(FOUR)]);
  const correction = log.write(['result:a', match(FOUR, [0, 1000])]);
  expect(() => undo(log, entry)).toThrow('club_changed_since');
  undo(log, correction);
  undo(log, entry);
  expect(standings(log.reading)).toEqual([]);
  undo(log, entry, false);
  undo(log, correction, false);
  expect(log.reading.results.get('a')?.scores).toEqual([0, 1000]);
});

test('undoing takes away no result, evening, tournament, round or member that later changes need', () => {
  const log = new Log(4);
  const firstTick = log.write(...tickWrites(log.reading, ['m0'], true));
  log.write(...tickWrites(log.reading, ['m1'], true));
  const newcomer = log.write(['member:new', { name: 'New' }]);
  log.write(['result:a', match(['new', 'm1', 'm2', 'm3'])]);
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
    return [pairing, log.write(log.score(pairing[0].key.slice('table:'.length), [1000, 0]))];
  });
  for (const change of [firstTick, newcomer, start])
    expect(() => undo(log, change)).toThrow('club_still_needed');
  for (const [pairing, result] of rounds.reverse()) {
    expect(() => undo(log, pairing)).toThrow('club_table_has_result');
    undo(log, result);
    undo(log, pairing);
  }
  undo(log, start);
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

test('past its limits a club refuses', () => {
  const { reading } = new Log(LIMITS.members);
  expect(() => checkLimits(reading, [['member:new', { name: 'New' }]])).toThrow('club_too_many_members');
  expect(() => checkLimits(reading, [['member:m0', { name: 'New' }]])).not.toThrow();
  const results = idsOf(LIMITS.results + 1).map((id): Write => [`result:${id}`, {}]);
  expect(() => checkLimits(reading, results)).toThrow('club_too_many_results');
});

const BACKUP = readFileSync(new URL('../samples/club-1.json', import.meta.url), 'utf8');

test.for([1, 2])('a backup of version %i opens whole', async (version) => {
  const text = readFileSync(new URL(`../samples/club-${version}.json`, import.meta.url), 'utf8');
  const { edits = [], links } = (await readBackup(new Blob([`\ufeff${text}`]))) ?? {};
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
  ['pad_newer_file', BACKUP.replace(/"version": ?1/, '"version":3')],
  ['pad_broken_json', `// Our club\n${BACKUP}`],
  ['club_damaged', BACKUP.replace('"at"', '"when"')],
  ['club_damaged', BACKUP.replace('1020', '"1020"')],
  ['club_damaged', BACKUP.replaceAll('"tichu"', '"Tichu"')],
])('a backup is refused: %s', async ([code, text]) => {
  await expect(readBackup(new Blob([text]))).rejects.toThrow(code);
});
