import { beforeAll, expect, test } from 'vitest';
import { Pad } from '../../lib/pad/pad.svelte';
import { loadPad } from '../../lib/pad/saved';
import { loadPadRules } from './rules';
import { enter, meet, phones, pointsOf, round } from './samples/phones';

beforeAll(loadPadRules);

test('a name tapped by mistake is what Undo takes back', () => {
  const [pad] = phones(1);
  enter(pad, 60);
  enter(pad, 30);
  pad.mark(1, 100);
  expect(pad.toUndo?.label).toEqual({ did: 'mark', name: '1' });
  pad.undo();
  expect([pointsOf(pad), pad.reading.next.marks]).toEqual([[60, 30], {}]);
  expect(pad.toUndo?.label).toEqual({ did: 'enter', number: 2 });
});

test('a deletion is undone by its id, whatever was done since', () => {
  const [pad] = phones(1);
  enter(pad, 60);
  enter(pad, 30);
  const deletion = pad.remove(pad.reading.played[0]);
  enter(pad, 200);
  expect([pad.undo(deletion), pad.undo(deletion)]).toEqual([true, false]);
  expect([pointsOf(pad), pad.reading.question]).toEqual([[60, 30, 200], []]);
});

test('the last round comes back before the one that was entered in its place', () => {
  const [pad] = phones(1);
  enter(pad, 60);
  const deletion = pad.remove(pad.reading.played[0]);
  enter(pad, 200);
  pad.undo(deletion);
  expect([pointsOf(pad), pad.reading.question]).toEqual([[60, 200], []]);
});

test('undo and redo walk through every change, over a reload, as often as is wanted', () => {
  let [pad] = phones(1);
  const state = () => [pointsOf(pad), pad.reading.next.marks, pad.reading.match, pad.reading.question];
  const states = [state()];
  for (const act of [
    () => pad.mark(1, 100),
    () => enter(pad, 10, { first: 1 }),
    () => enter(pad, 20),
    () => pad.save(pad.reading.played[1], round(30)),
    () => pad.changeSetup({ players: ['Zoe', 'Ben', 'Cho', 'Dan'], target: 500 }, pad.reading.setupIds, [0]),
    () => pad.remove(pad.reading.played[0]),
  ]) {
    act();
    states.push(state());
  }
  for (let again = 0; again < 2; again++) {
    pad = Pad.open(pad.rules, loadPad(pad.id)!)!;
    const back = [state()];
    while (pad.undo()) back.unshift(state());
    expect(back).toEqual(states);
    const forward = [state()];
    while (pad.redo()) forward.push(state());
    expect(forward).toEqual(states);
  }
});

test('something new leaves nothing to redo', () => {
  const [pad] = phones(1);
  enter(pad, 10);
  pad.undo();
  enter(pad, 20);
  expect([pad.redo(), pointsOf(pad)]).toEqual([false, [20]]);
});

test("undo leaves the other phone's work alone", () => {
  const [a, b] = phones(2);
  enter(a, 35);
  meet(a, b);
  b.save(b.reading.played[0], round(45));
  meet(a, b);
  expect([a.undo(), pointsOf(a)]).toEqual([false, [45]]);
});

test('undoing an answer asks again', () => {
  const [a, b] = phones(2);
  enter(a, 35);
  enter(b, 40);
  meet(a, b);
  a.answer([a.reading.question[0]]);
  a.undo();
  meet(a, b);
  expect(b.reading.question).toHaveLength(2);
});
