import { expect, test } from 'vitest';
import type { SetInfo, SetRow } from '../../../lib/wire';
import { editsFor, newAbout } from '../log/edits';
import { readClub, type ClubReading } from '../log/reading';
import { weeklyStandings } from './standings';

const reading = readClub(
  editsFor([
    ['club', newAbout('Thursdays')],
    ['member:a', { name: 'Ana' }],
    ['member:b', { name: 'Bo' }],
    ['member:c', { name: 'Cy' }],
    ['member:old', { name: 'Cyril', mergedInto: 'c' }],
  ]),
) as ClubReading;

let since = 0;

/** A player of a set of two deals. `played` says which of them are in this table. */
function row(name: string, total: number, more: Partial<SetRow> = {}, played = [true, true]) {
  const cells = played.map((finished) => (finished ? { finished } : null));
  const counted = played.filter(Boolean).length;
  return { entrant: `${name} ${++since}`, name, member: '', since, total, cells, counted, ...more } as SetRow;
}

const week = (closed: boolean, ...tables: SetRow[][]) =>
  ({ deals: 2, closed, tables: tables.map((rows, index) => ({ weights: `w${index}`, rows })) }) as SetInfo;

const standings = (...weeks: SetInfo[]) =>
  weeklyStandings(reading, weeks).map(({ id, place, points, weeks }) => [id, place, points, weeks]);

test('a week gives a point for finishing and one for each member behind, once it is over', () => {
  const first = [row('ana', 50), row('Renamed', 10, { member: 'b' }), row('Cyril', 10), row('A guest', -90)];
  const second = [row('Bo', -5), row('Cy', -20), row('Ana', 400, {}, [true, false])];
  expect(standings(week(false, [row('Cy', 900)]), week(true, second), week(true, first))).toEqual([
    ['a', 1, 3, 1],
    ['b', 1, 3, 2],
    ['c', 3, 2, 2],
  ]);
});

test('a member who begins a set again in another browser is counted by the first attempt', () => {
  const [peek, second] = [row('Ana', -70), row('Ana', 300)];
  expect(standings(week(true, [second, row('Bo', 0), peek]))).toEqual([
    ['b', 1, 2, 1],
    ['a', 2, 1, 1],
  ]);
});

test('nobody beats a member who met other bots, and a set that an upgrade split still counts as finished', () => {
  const before = row('Cy', 5, {}, [true, false]);
  const after = { ...row('Cy', 5, {}, [false, true]), entrant: before.entrant };
  const points = standings(week(true, [row('Ana', 90), after], [row('Bo', -90), before])).map((it) => it[2]);
  expect(points).toEqual([1, 1, 1]);
});
