// What goes wrong at a club night, on phones that talk to the server's real code.

import { beforeEach, describe, expect, test } from 'vitest';
import type { Edit } from '../../lib/log/edits';
import { loadWords } from '../../lib/words.svelte';
import { seeded } from '../../testing/seeded';
import { endWrites, eveningOf, leftUnfinished, tickWrites } from './evening/evenings';
import { readBackup, writeBackup } from './log/backup-file';
import { editsFor, type Write } from './log/edits';
import { answerWrites } from './log/questions';
import { liveAt, tablesOf } from './log/reading';
import { today, type Table, type Tournament, type WithId } from './log/records';
import { upgraded } from './log/version-1';
import { choiceWords, questionTitle } from './question-words';
import { resultsIn, standingsOf } from './ranking/standings';
import { idsOf } from './samples/club';
import { meet, newPhones, refusalOf, server, world, type Phone } from './samples/phones';
import { tableWrites } from './seating/tables';
import { changesIn, describeChange } from './settings/changes';
import { nextTurnWrites } from './tournaments/progress';

const MEMBERS = idsOf(8);
const PAIRS = [0, 2, 4, 6].map((place) => MEMBERS.slice(place, place + 2));
const CUP: WithId<Tournament> = {
  id: 'cup',
  name: 'Cup',
  game: 'tichu',
  format: 'swiss',
  entrants: PAIRS,
  options: { target: 400 },
  turns: 1,
};
const [WON, LOST] = [
  [400, 0],
  [0, 400],
];
const DAY = 86_400_000;

let [organiser, other, member, guest]: Phone[] = [];
let [table, second]: WithId<Table>[] = [];
let seating = '';

const scoresOn = ({ reading }: Phone) => [...reading.results.values()].map(({ scores }) => scores);
const linkOf = (role: 'organiser' | 'members' | 'public') => organiser.club.saved.links?.[role];
const endEvening = () => organiser.change(endWrites(organiser.reading, eveningOf(organiser.reading)!));
const everybody = () => meet(organiser, other, member, guest);

function answer(place: number): void {
  const [question] = organiser.club.questions;
  organiser.change(answerWrites(organiser.reading, question, question.choices[place]));
}

/** Two tables of an evening. */
async function seat(
  games = [
    { game: 'tichu', sides: PAIRS.slice(0, 2) },
    { game: 'tichu', sides: PAIRS.slice(2) },
  ],
) {
  [organiser, other, member, guest] = await newPhones(4);
  await organiser.start();
  organiser.change(MEMBERS.map((id): Write => [`member:${id}`, { name: id }]));
  organiser.change(tickWrites(organiser.reading, MEMBERS, true));
  const { id } = eveningOf(organiser.reading)!;
  seating = organiser.change(
    tableWrites(organiser.reading, id, games, (game) => (game === 'tichu' ? CUP.options : {})),
  );
  [table, second] = organiser.reading.tables.values();
  if (!world.hasServer) return;
  organiser.club.share();
  await organiser.sync();
  await other.join(linkOf('organiser'));
  await member.join(linkOf('members'));
}

describe.for(['a server', 'the static site'])('the organiser’s phone, on %s', (host) => {
  beforeEach(async () => {
    world.hasServer = host === 'a server';
    await seat();
    await organiser.openTable(table);
  });

  test('a live score never replaces a final one', () => {
    organiser.enterRound([60, 40]);
    organiser.finalScore(table, [460, 40]);
    organiser.onPad((pad) => pad.mark(0, 100));
    organiser.enterRound([50, 50]);
    expect([scoresOn(organiser), liveAt(organiser.reading, table), organiser.report]).toEqual([
      [[460, 40]],
      undefined,
      'ended',
    ]);
  });

  test('a table that the evening left unfinished stays in sight, and has one result', async () => {
    endEvening();
    expect(leftUnfinished(organiser.reading)).toEqual([table, second]);
    const byHand = {
      game: 'tichu',
      day: table.day,
      sides: [...table.sides].reverse(),
      scores: LOST,
      state: 'confirmed',
    };
    organiser.change(organiser.code.enteringWrites(organiser.reading, [['result:new', byHand]], false));
    organiser.enterRound(WON);
    await organiser.sync();
    expect([scoresOn(organiser), leftUnfinished(organiser.reading), organiser.report]).toEqual([
      [WON],
      [second],
      'arrived',
    ]);
  });

  test.for(['cleared', 'undone for another target'])(
    'a table that was %s, and is seated again, has a new pad',
    async (how) => {
      organiser.enterRound([60, 40]);
      if (how === 'cleared') organiser.change([table, second].map(({ id }) => [`table:${id}`, null]));
      else organiser.club.undo(seating);
      const options = how === 'cleared' ? table.options : { target: 500 };
      organiser.change(
        tableWrites(organiser.reading, table.event, [{ game: 'tichu', sides: table.sides }], () => options),
      );
      const [again] = organiser.reading.tables.values();
      await organiser.openTable(again);
      expect([
        liveAt(organiser.reading, again),
        organiser.pad?.standing.totals,
        organiser.pad?.setup.target,
      ]).toEqual([undefined, [0, 0], options.target]);
    },
  );

  test('a match that went to its table after midnight is not entered twice unasked', async () => {
    world.time += DAY;
    const match = { game: 'tichu', day: today(), sides: table.sides, scores: WON, state: 'confirmed' };
    const enter = () =>
      organiser.change(organiser.code.enteringWrites(organiser.reading, [['result:new', match]], false));
    enter();
    expect([await refusalOf(enter), scoresOn(organiser)]).toEqual(['club_has_match', [WON]]);
  });

  test('a seating that has a result cannot be undone', async () => {
    organiser.enterRound(WON);
    expect(await refusalOf(() => organiser.club.undo(seating))).toBe('club_table_has_result');
  });

  test('a result that waits for the pad’s question says so on both screens', () => {
    organiser.onPad((pad) => pad.share());
    for (let times = 0; times < 2; times++) organiser.enterRound([200, 0]);
    expect([organiser.report, liveAt(organiser.reading, table)?.asks]).toEqual(['asks', true]);
  });

  test('the pad says when the club has another result, or none, and can send its own again', async () => {
    const states = [];
    organiser.enterRound(WON);
    for (const act of [
      () => organiser.finalScore(table, LOST),
      () => organiser.change([[`result:${table.id}`, null]]),
      () => organiser.sendAgain(),
    ]) {
      act();
      await organiser.sync();
      states.push(organiser.report);
    }
    expect([states, scoresOn(organiser)]).toEqual([['differs', 'deleted', 'arrived'], [WON]]);
  });

  test('a substitute’s match waits for the organiser, who says who played', async () => {
    organiser.onPad((pad) =>
      pad.changeSetup(
        { ...pad.setup, players: ['Zoe', ...pad.setup.players.slice(1)] },
        pad.reading.setupIds,
      ),
    );
    organiser.enterRound(WON);
    await organiser.sync();
    expect([organiser.report, scoresOn(organiser)]).toEqual(['asked', []]);
    answer(1);
    const { results, members } = organiser.reading;
    expect(results.get(table.id)?.sides[0].map((id) => members.get(id)?.name)).toEqual(['Zoe', 'm1']);
  });

  test('a pad’s correction is sent, though the organiser has entered that score already', () => {
    organiser.enterRound(LOST);
    const [key, value] = organiser.code.tableResult(table, { scores: WON });
    const change = organiser.change([[key, value, []]]);
    organiser.onPad((pad) => pad.undo());
    organiser.enterRound(WON);
    organiser.club.undo(change);
    expect(organiser.club.questions[0].choices).toContainEqual(expect.objectContaining({ scores: WON }));
  });

  test('a rematch is the table’s next match', async () => {
    organiser.enterRound(WON);
    await organiser.open(organiser.code.joinRematch(organiser.pad!));
    organiser.enterRound(LOST);
    expect(scoresOn(organiser)).toEqual([WON, LOST]);
  });

  test('a second game of Parade after the evening counts only if the organiser agrees', async () => {
    await seat([{ game: 'parade', sides: [['m0'], ['m1']] }]);
    await organiser.openTable(table);
    organiser.enterRound([12, 30]);
    endEvening();
    organiser.enterRound([25, 9]);
    expect(scoresOn(organiser)).toEqual([[12, 30]]);
    answer(1);
    expect(scoresOn(organiser)).toEqual([
      [12, 30],
      [25, 9],
    ]);
  });
});

describe('several phones', () => {
  beforeEach(() => seat());

  test('a match that is finished on an invited phone alone arrives, once', async () => {
    await member.scan(table);
    await member.sync();
    await guest.acceptInvite(member.pad!.id);
    guest.enterRound(WON);
    await meet(guest, organiser);
    expect([scoresOn(organiser), guest.report]).toEqual([[WON], 'arrived']);
    await everybody();
    expect([scoresOn(organiser), organiser.club.questions]).toEqual([[WON], []]);
  });

  test('an undone score can be done again, though a member’s has counted meanwhile', async () => {
    member.finalScore(table, LOST);
    const change = organiser.finalScore(table, WON);
    await everybody();
    for (const undone of [true, false]) organiser.use().club.undo(change, undone);
    expect(scoresOn(organiser)).toEqual([WON]);
  });

  test('members cannot change what the evening has ended with', async () => {
    member.finalScore(table, WON);
    await meet(member, organiser);
    endEvening();
    await meet(organiser, member);
    expect(await refusalOf(() => member.finalScore(table, LOST))).toBe('club_confirmed');
  });

  test('two organisers who pair one round make one pairing', async () => {
    organiser.change([['tournament:cup', CUP]]);
    await everybody();
    for (const phone of [organiser, other]) phone.change(nextTurnWrites(phone.reading, CUP));
    await everybody();
    expect(
      tablesOf(member.reading, 'cup')
        .flatMap(({ sides }) => sides.flat())
        .sort(),
    ).toEqual(MEMBERS);
  });

  test('two organisers who seat a table with its sides swapped list its scores in one order', () => {
    const seatings = [PAIRS.slice(0, 2), PAIRS.slice(0, 2).reverse()].map((sides, index) => {
      const phone = [organiser, other][index];
      const writes = tableWrites(phone.reading, table.event, [{ game: 'tichu', sides }], () => ({}));
      return writes.map(([key, value]) => [key, (value as Table).sides]);
    });
    expect(seatings[1]).toEqual(seatings[0]);
  });

  test('a tournament’s result is closed to members, and a pad’s correction waits for the organiser', async () => {
    organiser.change([['tournament:cup', CUP], ...nextTurnWrites(organiser.reading, CUP)]);
    await everybody();
    const [last] = tablesOf(organiser.reading, 'cup');
    await member.scan(last);
    member.enterRound(WON);
    expect(await refusalOf(() => member.finalScore(last, LOST))).toBe('club_confirmed');
    member.onPad((pad) => pad.undo());
    member.enterRound(LOST);
    await meet(member, organiser);
    expect([scoresOn(organiser), member.report, organiser.club.questions[0].about]).toEqual([
      [WON],
      'asked',
      'request',
    ]);
  });

  test.for([DAY, 365 * DAY])('a clock that is %i ms fast decides nothing', async (error) => {
    organiser.finalScore(table, [450, 50]);
    await everybody();
    other.clockError = error;
    other.finalScore(table, LOST);
    world.time += 60_000;
    organiser.finalScore(table, WON);
    await everybody();
    expect(organiser.club.questions.map(({ choices }) => choices.length)).toEqual([2]);
    organiser.finalScore(table, WON);
    await everybody();
    expect([scoresOn(other), other.club.questions, eveningOf(other.use().reading)?.id]).toEqual([
      [WON],
      [],
      table.event,
    ]);
  });

  test('the organiser stays, when their link is replaced while their phone asks for news', async () => {
    const old = linkOf('organiser');
    await Promise.all([organiser.use().club.replaceLink('organiser'), organiser.sync(), organiser.sync()]);
    expect(await refusalOf(() => guest.join(old))).toBe('club_link_replaced');
    await everybody();
    expect([organiser.club.isOrganiser, other.club.isOrganiser]).toEqual([true, false]);
  });

  test.for(['organiser', 'members', 'public'] as const)(
    'the %s link is replaced again after a restore',
    async (role) => {
      const old = linkOf(role);
      await server.backUp();
      await organiser.use().club.replaceLink(role);
      await server.restore();
      await organiser.sync();
      expect(await refusalOf(() => guest.join(old))).toBe('club_link_replaced');
      await guest.join(linkOf(role));
    },
  );

  test('a backup that has the new link lets an organiser’s other phone in again', async () => {
    await organiser.use().club.replaceLink('organiser');
    await other.sync();
    await other.code.restoreClub({ edits: organiser.club.edits, links: organiser.club.saved.links });
    await other.sync();
    expect(other.club.isOrganiser).toBe(true);
  });

  test('an evening goes on that was begun offline, on a phone that had missed the last ones', async () => {
    endEvening();
    await everybody();
    for (const phone of [organiser, organiser, other]) {
      world.time += 7 * DAY;
      phone.change(tickWrites(phone.use().reading, MEMBERS, true));
      if (phone === organiser) endEvening();
    }
    const tonight = eveningOf(other.reading);
    await everybody();
    expect([other, organiser].map(({ reading }) => eveningOf(reading))).toEqual([tonight, tonight]);
  });

  test('a phone that lacked an edit of version 1 comes to the server’s conversion', async () => {
    const old = [1000, 1100, 1200].map((score, at) => ({
      id: String(at + 1).repeat(16),
      key: `entered:${table.id}x`,
      value: { game: 'tichu', day: table.day, sides: table.sides, scores: [score, 0] },
      replaces: [],
      at,
    }));
    member.use().club.add(upgraded(old));
    await member.sync();
    organiser.use().club.add(upgraded([old[0], old[2]]));
    await organiser.sync();
    expect([scoresOn(organiser), organiser.club.questions]).toEqual([[[1200, 0]], []]);
  });

  test('a former organiser’s copy never merges into the club', async () => {
    organiser.finalScore(table, WON);
    await everybody();
    await organiser.use().club.replaceLink('organiser');
    await other.sync();
    other.club.goOnAlone();
    other.change([[`result:${table.id}`, null]]);
    other.club.share();
    await other.sync();
    const real = organiser.club;
    await organiser.join(other.club.saved.links?.public);
    expect([real.reading.results.size, organiser.reading.results.size]).toEqual([1, 0]);
  });

  test('a table goes on, on one pad, when the members’ link is replaced in mid-match', async () => {
    await member.openTable(table);
    member.enterRound([60, 40]);
    await member.sync();
    await organiser.use().club.replaceLink('members');
    await guest.join(linkOf('members'));
    await guest.openTable(table);
    member.enterRound(WON);
    await meet(member, guest, organiser);
    expect([guest.pad?.id, guest.pad?.standing.totals, scoresOn(organiser)]).toEqual([
      member.pad?.id,
      [460, 40],
      [[460, 40]],
    ]);
  });

  test('a phone knows when its code no longer brings the club’s news, and when a new one does', async () => {
    await guest.scan(table);
    await organiser.use().club.replaceLink('public');
    guest.enterRound(WON);
    await meet(guest, organiser);
    expect([guest.club.saved.shutOut, guest.report]).toEqual([true, 'arrived']);
    organiser.change(
      tableWrites(organiser.reading, table.event, [{ game: 'tichu', sides: table.sides }], () => ({})),
    );
    await organiser.sync();
    await guest.scan([...organiser.reading.tables.values()][2]);
    expect(guest.club.saved.shutOut).toBeUndefined();
  });

  test('a table’s code offers no other table’s result or pad', async () => {
    await guest.scan(table);
    expect(await refusalOf(() => guest.finalScore(second, WON))).toBe('club_confirmed');
    expect(JSON.stringify(guest.club.edits)).not.toContain(second.code);
  });
});

test.for([0, 1, 2, 3, 4, 5])('nothing that members or a table send stops anybody (seed %i)', async (seed) => {
  await loadWords('club', 'pad', 'options');
  const random = seeded(seed);
  const any = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  await seat();
  // A restored server does not know the edits that a member names.
  await server.backUp();
  organiser.change([['club', { ...organiser.reading.about, name: 'Fridays' }]]);
  const known = organiser.club.edits.map(({ id }) => id);
  const renaming = known[known.length - 1];
  await organiser.sync();
  await server.restore();

  const strange = JSON.parse(
    '[{"toString": 0}, {"__proto__": 1}, [{"constructor": 1}, {}, {}, {}], [["__proto__"], ["m0"]]]',
  );
  const odd = [
    ...strange,
    null,
    0,
    1.5,
    '',
    'x'.repeat(2040),
    '0000-00-00',
    '9999-12-31',
    'parade',
    'requested',
    'confirmed',
    [],
    [[]],
    [1e5, -1e5],
    [0, 0],
    [1, 2, 3],
    [
      ['m0', 'm0'],
      ['m0', 'm0'],
    ],
    [['m0'], ['m1']],
    [
      ['', ''],
      ['x'.repeat(40), '?'],
    ],
  ];
  const fields = [
    'game',
    'day',
    'sides',
    'scores',
    'places',
    'rounds',
    'counts',
    'state',
    'names',
    'pad',
    'confirms',
  ];
  const keys = [table.id, `${table.id}.1`, second.id, 'x1', 'x2', ''].map((id) => `result:${id}`);
  const anyEdit = (): Edit => {
    const key = any([...keys, ...keys, `live:${table.id}`, 'entered:x1', 'club', `table:${table.id}`]);
    const sound = key.startsWith('live')
      ? { scores: WON, edits: 1 }
      : { game: 'tichu', day: table.day, sides: table.sides, scores: any([WON, LOST]) };
    const [edit] = editsFor([
      [key, random() < 0.1 ? any(odd) : { ...sound, ...(random() < 0.8 && { [any(fields)]: any(odd) }) }],
    ]);
    known.push(edit.id);
    return { ...edit, replaces: random() < 0.3 ? [any(known), renaming] : [], at: any([0, 253e12]) };
  };
  for (const key of [linkOf('members')!, table.code!])
    await server.answer('/club', {
      headers: { 'Hanpan-Keys': key },
      body: { edits: Array.from({ length: 200 }, anyEdit) },
    });

  await meet(organiser);
  await guest.join(linkOf(any(['organiser', 'members', 'public'] as const)));
  for (const { reading, club } of [organiser, guest]) {
    const byId = new Map(club.edits.map((edit) => [edit.id, edit]));
    const texts = [
      ...changesIn(club.edits).map((change) => describeChange(reading, change, byId)),
      ...club.questions.flatMap((it) => [
        questionTitle(reading, it),
        ...it.choices.map((one) => choiceWords(reading, it, one)),
      ]),
    ];
    expect([reading.about.name, reading.tables.size, texts.includes('')]).toEqual(['Fridays', 2, false]);
    for (const game of ['tichu', 'parade'])
      expect(
        standingsOf(reading, resultsIn(reading, game)).filter(({ rating }) => !Number.isFinite(rating)),
      ).toEqual([]);
  }
  expect(organiser.club.edits.length).toBeGreaterThan(40);

  for (let left = 20; left && organiser.club.questions.length; left--) {
    // A choice with impossible names is refused, and the next is not.
    if (await refusalOf(() => answer(0))) answer(organiser.club.questions[0].choices.length - 1);
  }
  organiser.finalScore(table, WON);
  endEvening();
  await organiser.club.replaceLink('members');
  await member.join(linkOf('members'));
  expect([
    organiser.club.questions,
    organiser.club.sync.trouble,
    member.reading.results.get(table.id)?.scores,
  ]).toEqual([[], undefined, WON]);
  expect(await readBackup(writeBackup({ edits: organiser.club.edits, links: undefined }))).toBeDefined();
});
