import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadWords, setLang } from '../../../lib/words.svelte';
import { loadPadRules } from '../../pad';
import { newResults, nicknamesIn, resultWrites } from '../log/adding';
import { SHEET_LIMITS } from '../../../lib/import/cells';
import { read } from '../samples/sheets';
import { resultsIn } from '../ranking/standings';
import { Log } from '../samples/club';
import { asCsv, asWorkbook, resultsCells } from './exporting';
import type { Aliases } from './names';

beforeAll(() => Promise.all([loadPadRules(), loadWords('pad', 'club')]));

/** In a club that knows the names. */
const readKnown = (content: BlobPart, ...more: string[]) =>
  read(content, {}, {}, [...'Ana Ben Cho Dan Eve 민수 지민 서연 도윤'.split(' '), ...more]);

const sample = (name: string) => new Blob([readFileSync(new URL(`../samples/${name}`, import.meta.url))]);

test.for([
  ['initials.txt', ['tichu | A+B 640 | C+D 1060', 'tichu | A+C 1015 | B+D -115'], []],
  [
    'matches-cp949.csv',
    [
      'tichu | 2026-03-05 | 민수+지민 1020 | 서연+도윤 780',
      'tichu | 2026-03-05 | 민수+서연 455 | 지민+도윤 1045',
      'tichu | 2026-03-12 | 지민+하준 1000 | 민수+도윤 -100',
    ],
    ['7 sheet_total_row'],
  ],
  ['rounds.tsv', ['tichu | Ana+Cho 115 | Ben+Dan 285'], ['5 sheet_total_row']],
  [
    'parade.csv',
    [
      'parade | 2026-03-05 | 민수 21 | 지민 34 | 서연 18',
      'parade | 2026-03-05 | 민수 30 | 지민 12 | 도윤 27',
    ],
    [],
  ],
] as const)('%s', async ([name, lines, leftOut]) => {
  expect(await readKnown(sample(name))).toMatchObject({ lines, leftOut, doubts: [] });
});

test.for([
  [
    'winner-first.csv',
    [
      'tichu | 2026-03-05 | Ana+Cho 1020 | Ben+Dan 780',
      'tichu | 2026-03-12 | Ana+Ben 455 | Cho+Dan 1045',
      'tichu | 2026-03-19 | Ana+Dan 600 | Ben+Cho 1100',
    ],
  ],
  [
    'app-export.csv',
    [
      'parade | 2026-06-18 | Ana 21 | Ben 34 | Cho 18',
      'parade | 2026-06-18 | Ana 30 | Ben 12 | Cho 25 | Dan 27',
      'parade | 2026-06-11 | Ana 9 | Cho 23 | Dan 41',
    ],
  ],
  [
    'check-column.csv',
    [
      'parade | 2026-04-11 | Ana 21 | Ben 34 | Cho 18',
      'parade | 2026-04-11 | Ana 30 | Ben 12 | Dan 27',
      'parade | 2026-04-18 | Ana 14 | Ben 25 | Cho 33 | Eve 19',
      'parade | 2026-04-18 | Ben 9 | Cho 28 | Dan 21',
    ],
  ],
  ['player-numbers.csv', ['parade | 3 21 | 4 34 | 7 18', 'parade | 3 30 | 4 12']],
  [
    'names-ending-in-rang.csv',
    [
      'tichu | 2026-05-07 | 사랑+민수 1020 | 하랑+지민 780',
      'tichu | 2026-05-14 | 김사랑+이민수 455 | 지민+하랑 1045',
    ],
  ],
] as const)('%s needs no question', async ([name, lines]) => {
  expect(await read(sample(name))).toMatchObject({ lines, leftOut: [], isAsking: false });
});

test.for([
  ['one-score.csv', '2 sheet_score_missing'],
  ['six-players.csv', '2 sheet_players'],
  ['three-players.csv', '3 sheet_players'],
])('%s has no match for a club, and says why', async ([name, why]) => {
  const { lines, leftOut, isAsking } = await read(sample(name));
  expect([lines, leftOut[0], isAsking]).toEqual([[], why, true]);
});

test.for([
  ['another column of numbers', 'A,B,Score,Score,Luck\nAna/Cho,Ben/Dan,1020,780,7'],
  [
    'two tables side by side',
    'A,B,Score,Score,,A,B,Score,Score\nAna/Cho,Ben/Dan,1020,780,,Eve/Fay,Gus/Hal,5,995',
  ],
  [
    'a second table below',
    'A,B,Score A,Score B\nAna/Cho,Ben/Dan,1020,780\nTeam B,Team A,Score A,Score B\nAna/Ben,Cho/Dan,0,1000',
  ],
  ['a winner with the lower score', 'A,B,Winner,Score\nAna/Cho,Ben/Dan,Ben/Dan,1020:780'],
  ['a winner by letter with the lower score', 'Team A,Team B,Score,Score,Winner\nAna/Cho,Ben/Dan,1020,780,B'],
  ['a winning score and no winner', 'Team A,Team B,Winning score,Losing score\nAna/Cho,Ben/Dan,1020,780'],
  ['a sum that is wrong', 'Ana,Ben,Cho,Total\n21,34,18,74'],
  ['a sum by an unknown name', 'Ana,Ben,Cho,Zed\n21,34,18,73'],
  ['a count that is wrong', 'Players,Ana,Ben,Cho\n4,21,34,18'],
  ['running totals that do not add up', 'Rd,Ana/Cho,Total,Ben/Dan,Total\n1,75,75,25,25\n2,0,175,200,225'],
  ['points or totals', 'Round,Ana/Cho,Ben/Dan\n1,75,25\n2,115,85\n3,200,100'],
  ['rounds from the last', 'Round,Ana/Cho,Ben/Dan\n3,75,25\n2,50,50\n1,200,0'],
  ['seats', 'Seat 1,Seat 2,Seat 3,Seat 4,Score,Score\nAna,Ben,Cho,Dan,1020,780'],
  ['partners named in the scores’ headings', 'P1,P2,P3,P4,P1+P3,P2+P4\nAna,Ben,Cho,Dan,1020,780'],
  [
    'calls that the scores may leave out',
    'Round,Ana/Cho,Ben/Dan,Calls A,Calls B\n1,75,25,100,0\n2,50,50,0,-100',
  ],
  ['margins', 'Ana,Ben,Cho,Dan\n+740,-740,+740,-740'],
  ['totals of several games', 'Ana,Ben,Cho\n21,34,18\n31,38,48\n55,60,71'],
  ['zeros for those who were away', 'Ana,Ben,Cho,Dan\n21,34,18,0\n0,24,28,0'],
  ['another game altogether', 'Game,Player,Score\nAzul,Ana,61\nAzul,Ben,70'],
  ['a player without a score', 'Game,Name,Score\n1,Ana,\n1,Ben,34\n1,Cho,18\n1,Dan,\n1,Eve,9'],
  ['any numbers beside the members’', 'Ana,Ben,Cho,Deck\n21,34,18,12\n30,12,27,15'],
  ['a new member whose name has a heading’s word', '민수,장소영,지민\n21,12,34\n30,19,12'],
  ['league points', '판,이름,승점\n1,민수,10\n1,지민,7\n1,서연,4'],
  ['places among the scores', 'Ana,Ben,Cho\n21,34,18\n2,3,1'],
  ['another game’s title', 'Ana,Ben,Cho\n21,34,18\nAzul\n61,54,48'],
  ['one game of four, or two of two', 'Date,Name,Score\n2026-03-05,Ana,12\n,Ben,9\n,Cho,20\n,Dan,7'],
  ['one table all evening', 'Table,Name,Score\n1,Ana,12\n1,Ben,9\n1,Cho,20\n1,Dan,7'],
  [
    'games numbered in each room',
    'Room,Game,Name,Score\nUp,1,Ana,12\nUp,1,Ben,9\nDown,1,Cho,20\nDown,1,Dan,7',
  ],
  ['a team’s letter under any heading', 'A,B,Score,Champs\nAna/Cho,Ben/Dan,1020:780,B'],
  ['a star in a name', 'A,B,Score\nAna/Cho*,Ben/Dan,1020:780'],
  ['the opponent’s score first', 'Player,Opponent,Opponent score,Score\nAna,Ben,12,30'],
  ['a message', 'See you at 7 on table 2'],
  ['two rounds or two matches', 'Hand,Ana/Cho,Ben/Dan\n1,295,5\n2,575,25'],
  ['games won', 'A,B,Score,Score\nAna/Cho,Ben/Dan,2,1'],
  ['ones for the winners', 'Ana,Ben,Cho\n1,0,0\n0,0,1'],
  ['points in which the highest wins', 'Game,Name,Points,Rank\n1,Ana,30,1\n1,Ben,20,2'],
  ['each game’s winner only', 'Date,Winner,Score\n2026-03-05,Ana,12\n2026-03-05,Ben,9'],
  [
    'two games of one day',
    'Date,Name,Score\n2026-03-05,Ana,12\n2026-03-05,Ben,9\n2026-03-05,Cho,20\n2026-03-05,Ana,7\n2026-03-05,Dan,9',
  ],
  ['who beat whom', ',Ana,Ben,Cho\nAna,,12,9\nBen,8,,14\nCho,11,7,'],
  ['standings', '순위,이름,승,패,점수\n1,Ana,5,0,15\n2,Ben,3,2,9\n3,Cho,2,3,6'],
  ['standings by points', 'Rank,Name,Points\n1,Ana,15\n2,Ben,9\n3,Cho,6'],
  ['standings below the games', 'Ana,Ben\n21,34\n30,12\nName,Wins\nAna,1'],
  ['months', 'Name,Spring,Summer\nAna,21,30\nBen,34,12'],
  ['teams’ own names', 'Home,Away,For,Against\nRed Dragons,Blue Dogs,1020,780'],
  ['a name that may end in 랑', '김사랑 이민수 1020 박지민 최도윤 780'],
  ['a winner in a name', 'Ana/Cho won 1020 Ben/Dan 780'],
  ['a winner in a sentence with the lower score', 'Ana/Cho beat Ben/Dan 780 to 1020'],
])('%s: it asks', async ([, text]) => {
  expect(await readKnown(text)).toMatchObject({ isAsking: true });
});

test('a heading is a player in Parade if the club knows the name, or the organiser says so', async () => {
  const tied = 'parade | 2026-04-02 | Ana 12 | Ben 12 | Cho 20 | Dan 30 | Eve 40';
  const unsure = ['Ana', 'Ben', 'Cho', 'Dan', 'Eve'];
  expect(await read(sample('tied-rating.csv'))).toMatchObject({ lines: [tied], unsure });
  expect(await readKnown('Ana,Max,Sam Day,Gray\n21,34,18,9', 'Max', 'Sam Day', 'Gray')).toMatchObject({
    lines: ['parade | Ana 21 | Max 34 | Sam Day 18 | Gray 9'],
    isAsking: false,
  });
});

test('rows of places, and a month’s total, are no games', async () => {
  expect(await readKnown(',Ana,Ben,Cho\n점수,21,34,18\n등수,2,3,1\n3월 합계,21,34,18')).toMatchObject({
    lines: [GAMES[0]],
    leftOut: ['3 sheet_total_row', '4 sheet_total_row'],
  });
});

test('the organiser’s answer decides', async () => {
  const sheet = 'A,B,Winner,Score\nAna/Cho,Ben/Dan,Ben/Dan,1020:780';
  expect(await read(sheet)).toMatchObject({ lines: [], leftOut: ['2 sheet_winner_differs'] });
  const { lines } = await read(sheet, { roles: ['team1', 'team2', 'winner', 'ranked'] });
  expect(lines).toEqual(['tichu | Ana+Cho 780 | Ben+Dan 1020']);
});

test('the sheet’s winner breaks a tie', async () => {
  expect((await read('Ana,Ben,Cho,Winner\n12,12,30,Ben')).matches).toMatchObject([{ places: [2, 1, 3] }]);
});

test('a name cannot mirror its line', async () => {
  expect((await read('Ana,\u202eBen\n21,34')).lines).toEqual(['parade | Ana 21 | Ben 34']);
  const log = new Log();
  log.write(['member:m', { name: '\u202eBen' }]);
  expect(log.reading.members.get('m')?.name).toBe('Ben');
});

test.for([
  ['b9cebcf6', '민수'],

  ['c57361', 'Åsa'],
  ['5a6feb', 'Zoë'],
])('a tiny file that is not Unicode keeps the name %s', async ([hex, name]) => {
  const file = Buffer.concat([
    Buffer.from('Date,'),
    Buffer.from(hex, 'hex'),
    Buffer.from(',Ben\n2026-03-05,21,34'),
  ]);
  const { matches, isAsking } = await read(file);
  expect(isAsking || matches[0].sides[0][0] === name).toBe(true);
});

test('a western file keeps its accents', async () => {
  const { lines, leftOut } = await read(sample('matches-semicolons.csv'));
  expect(lines).toHaveLength(2);
  expect(leftOut).toEqual([]);
  expect(lines[0]).toBe('tichu | 2026-03-14 | Åsa+Ben 1105 | Änne+Dan 595');
});

const TWO = ['tichu | Ana+Cho 1020 | Ben+Dan 780', 'tichu | Ana+Ben -55 | Cho+Dan 1055'];
const ROUNDS = ['tichu | Ana+Cho 115 | Ben+Dan 285'];
const GAMES = ['parade | Ana 21 | Ben 34 | Cho 18', 'parade | Ben 7 | Dan 12'];

describe('layouts that clubs use', () => {
  test.for([
    [
      'mirrored around VS',
      'No,P1,P2,Score,,Score,P1,P2\n1,Ana,Cho,1020,VS,780,Ben,Dan\n2,Ana,Ben,-55,VS,1055,Cho,Dan',
      TWO,
    ],
    ['full-width digits', 'A,B,Score,Score\nAna/Cho,Ben/Dan,１０２０,７８０', [TWO[0]]],
    [
      'each match once for each team',
      'Team,Opponent,Result,For,Against\nAna/Cho,Ben/Dan,W,1020,780\nBen/Dan,Ana/Cho,L,780,1020',
      [TWO[0]],
    ],
    ['counts of calls', 'A,B,Score A,Score B,Tichus A,Tichus B\nAna/Cho,Ben/Dan,1020,780,2,1', [TWO[0]]],
    [
      'rounds with a column for each player',
      ',Ana,Cho,Ben,Dan\n1,175,175,25,25\n2,0,0,200,200\n3,-60,-60,60,60',
      ROUNDS,
    ],
    [
      'a row for each team, without numbers',
      '팀,점수\n민수 지민,1020\n서연 도윤,780\n하준 예은,-55\n민수 서연,1055',
      ['tichu | 민수+지민 1020 | 서연+도윤 780', 'tichu | 하준+예은 -55 | 민수+서연 1055'],
    ],
    ['no headings', 'Ana\tCho\tBen\tDan\t1020\t780\nAna\tBen\tCho\tDan\t-55\t1055', TWO],
    ['compass seats', 'North,East,South,West,NS,EW\nAna,Ben,Cho,Dan,1020,780\nAna,Cho,Ben,Dan,-55,1055', TWO],
    [
      'both scores in a cell',
      'Team 1;Team 2;Result\nAna & Cho;Ben & Dan;1020:780\nAna and Ben;Cho and Dan;-55 - 1055',
      TWO,
    ],
    [
      'a winner, a place and a difference',
      'Venue,Winner,Home,Away,For,Against,Diff\nCafé Go,Ana/Cho,Ana/Cho,Ben/Dan,1020,780,240\nCafé Go,Cho/Dan,Ana/Ben,Cho/Dan,-55,1055,-1110',
      TWO,
    ],
    [
      'a tournament’s rounds and tables',
      'Round,Table,Pair A,Pair B,A,B\n1,1,Ana/Cho,Ben/Dan,1020,780\n2,1,Ana/Ben,Cho/Dan,-55,1055',
      TWO,
    ],
    ['a column for each member', 'Ana,Cho,Ben,Dan,Eve\n1020,1020,780,780,\n-55,1055,-55,1055,-', TWO],
    [
      'a row for each team',
      'Match,Team,Score\n1,Ana/Cho,1020\n1,Ben/Dan,780\n2,Ana/Ben,-55\n2,Cho/Dan,1055',
      TWO,
    ],
    [
      'a row for each player',
      'Game,Name,Points\n1,Ana,1020\n1,Cho,1020\n1,Ben,780\n1,Dan,780\n2,Ana,-55\n2,Ben,-55\n2,Cho,1055\n2,Dan,1055',
      TWO,
    ],
    ['lines from a chat', 'Ana, Cho 1,020 : 780 Ben, Dan\nAna, Ben -55 vs Cho, Dan 1055', TWO],
    ['lines with the teams first', 'Ana/Cho vs Ben/Dan 1020-780\nAna/Ben vs Cho/Dan -55:1055', TWO],
    [
      'running totals and calls',
      'Rd,Ana & Cho,Total,Call,Ben & Dan,Total,Call\n1,175,175,T+,25,25,\n2,0,175,,200,225,1/2\n3,-60,115,LT fail,60,285,',
      ROUNDS,
    ],
    [
      'calls that the scores leave out',
      'Round,Ana & Cho,Call,Ben & Dan,Call\n1,75,T+,25,\n2,0,,0,1/2\n3,40,T-,60,',
      ROUNDS,
    ],
    [
      'names above two headings',
      ',Ana/Cho,,Ben/Dan,\nRound,Score,Total,Score,Total\n1,175,175,25,25\n2,,175,200,225\n3,-60,115,60,285',
      ROUNDS,
    ],
    ['only running totals', 'Ana/Cho,Ben/Dan\n200,0\n455,45\n700,400\n1020,780', [TWO[0]]],
    [
      'rounds with their names, one match after another',
      'Round,Us,Them,We,They\n1,Ana/Cho,Ben/Dan,175,25\n2,,,0,200\n3,,,-60,60\n1,Ana/Ben,Cho/Dan,50,50\n2,,,100,0',
      [...ROUNDS, 'tichu | Ana+Ben 150 | Cho+Dan 50'],
    ],
    [
      'new headings for each match',
      'R,Ana/Cho,Ben/Dan\n1,175,25\n2,0,200\n3,-60,60\n\nR,Ana/Ben,Cho/Dan\n1,50,50',
      [...ROUNDS, 'tichu | Ana+Ben 50 | Cho+Dan 50'],
    ],
    [
      'a row of units, and columns in another order',
      'Exported 2015-10-08\nAna/Cho,Ben/Dan,Round\n(points),-,-\n175,25,1\n0,200,2\n-60,60,3',
      ROUNDS,
    ],
    [
      'scores in another order than the teams',
      'B팀,A팀,A팀 점수,B팀 점수\nBen/Dan,Ana/Cho,1020,780\nCho/Dan,Ana/Ben,-55,1055',
      TWO,
    ],
    [
      'numbered players',
      'Player 1;Player 2;Score;Player 3;Player 4;Score\nAna;Cho;1.02E+03;Ben;Dan;780\nAna;Ben;-55;Cho;Dan;1055',
      TWO,
    ],
    [
      'players beside their scores',
      'Player 1,Score,Player 2,Score,Player 3,Score\nAna,21,Ben,34,Cho,18\nBen,7,Dan,12,,',
      GAMES,
    ],
    [
      'a row for each player of a game',
      '판,이름,점수,순위\n1,Ana,21,2\n1,Ben,34,3\n1,Cho,18,1\n2,Ben,7,1\n2,Dan,12,2',
      GAMES,
    ],
    [
      'a row for each team, with two names',
      'Game,Player 1,Player 2,Score\n1,Ana,Cho,1020\n,Ben,Dan,780\n2,Ana,Ben,-55\n,Cho,Dan,1055',
      TWO,
    ],
    [
      'a row for each player, with the partner and both scores',
      '이름,파트너,점수,상대 점수\nAna,Cho,1020,780\nCho,Ana,1020,780\nBen,Dan,780,1020\nDan,Ben,780,1020',
      [TWO[0]],
    ],
    [
      'a row for each team, with its rounds and their total',
      '팀,1R,2R,3R,총점\nAna/Cho,175,0,-60,115\nBen/Dan,25,200,60,285\nAna/Cho,175,0,-60,115\nBen/Dan,25,200,60,285',
      [...ROUNDS, ...ROUNDS],
    ],
    ['headings that were merged', 'A팀,,B팀,,A,B\nAna,Cho,Ben,Dan,1020,780\nAna,Ben,Cho,Dan,-55,1055', TWO],
    [
      'the teams’ players by turns',
      'Team 1 Player 1,Team 2 Player 1,Team 1 Player 2,Team 2 Player 2,Score,Score\nAna,Ben,Cho,Dan,1020,780',
      [TWO[0]],
    ],
    [
      'an opponent before the partner',
      'Name,Opponent,Partner,Opponent,For,Against\nAna,Ben,Cho,Dan,1020,780',
      [TWO[0]],
    ],
    ['winners whose score is written second', '승리팀\t패배팀\t스코어\nAna/Cho\tBen/Dan\t780:1020', [TWO[0]]],

    [
      'copied messages',
      '[Ana] [오후 9:10] Ana/Cho 1020 Ben/Dan 780\n[Ben] [오후 10:40] Ana/Ben -55 Cho/Dan 1055',
      TWO,
    ],
    ['losers before winners', '패,승,점수\nAna/Ben,Cho/Dan,1055:-55', [TWO[1]]],
    ['a star for the winner', 'Ana,Ben,Cho\n21,34,18*', [GAMES[0]]],
    ['a team’s name in one word with “score”', '청팀,홍팀,홍점수,청점수\nBen/Dan,Ana/Cho,1020,780', [TWO[0]]],
    ['names with particles', '민수랑 지민 1020 사랑 하랑 780', ['tichu | 민수+지민 1020 | 사랑+하랑 780']],
    [
      'each match once for each player',
      'Name,Partner,Opponent 1,Opponent 2,For,Against\nAna,Cho,Ben,Dan,1020,780\nBen,Dan,Ana,Cho,780,1020',
      [TWO[0]],
    ],
    ['a sentence', 'Ana and Cho beat Ben and Dan 1020 to 780', [TWO[0]]],
    [
      'a column for each round',
      'Team,R1,R2,R3,Total\nAna & Cho,175,0,-60,115\nBen & Dan,25,200,60,285',
      ROUNDS,
    ],
    ['a column for each game', '이름,1판,2판,합계\nAna,21,,21\nBen,34,7,41\nCho,18,-,18\nDan,,12,12', GAMES],
    [
      'each colour, and the total',
      'Name,Red,Blue,Green,Total\nAna,2,9,10,21\nBen,4,10,20,34\nCho,3,5,10,18',
      [GAMES[0]],
    ],
    ['names with their totals in brackets', 'Ana(21),Ben(34),Cho(18)\nBen(7),Dan(12)', GAMES],
    [
      'places',
      'Ana,Ben,Cho\n1,3,2\n2,1,3',
      ['parade | Ana 1 | Ben 3 | Cho 2', 'parade | Ana 2 | Ben 1 | Cho 3'],
    ],
    ['lines of names and totals', 'Ana 21, Ben 34, Cho 18\nBen 7 Dan 12', GAMES],
  ] as const)('%s', async ([, text, lines]) => {
    expect(await readKnown(text)).toMatchObject({ lines, leftOut: [], doubts: [] });
  });
});

describe('dates', () => {
  const sheet = (...days: string[]) =>
    `Date,A,B,Score,Score\n${days.map((day) => `${day},Ana/Cho,Ben/Dan,1020,780`).join('\n')}`;
  const daysOf = async (text: string, answers = {}) =>
    (await read(text, answers)).matches.map(({ day }) => day);

  test.for([
    '2026-03-05',
    '2026. 3. 5. (목)',
    '2026년 3월 5일',
    '05.03.2026',
    '5 Mar 2026',
    '46086',
    '20260305',
    '260305',
    '2026-03-05 19:30',
    '26년 3월 5일',
  ])('%s', async (day) => {
    expect(await daysOf(sheet(day))).toEqual(['2026-03-05']);
  });

  test('one clear date decides the order of all', async () => {
    expect(await daysOf(sheet('3/5/2026', '3/14/2026'))).toEqual(['2026-03-05', '2026-03-14']);
  });

  test('an unclear order and a missing year are asked for', async () => {
    expect((await read(sheet('3/5/2026'))).leftOut).toEqual(['2 sheet_order_needed']);
    expect(await daysOf(sheet('3/5/2026'), { order: 'dmy' })).toEqual(['2026-05-03']);
    expect((await read(sheet('3월 5일'))).leftOut).toEqual(['2 sheet_year_needed']);
    expect(await daysOf(`2025 시즌\n${sheet('3월 5일')}`)).toEqual(['2025-03-05']);
  });

  test('dates without a year go on past New Year, in either direction', async () => {
    const days = ['2024-12-13', '2024-12-20', '2025-01-03', '2025-09-05'];
    const written = ['12월 13일', '12월 20일', '1월 3일', '9월 5일'];
    expect(await daysOf(sheet(...written), { year: 2024 })).toEqual(days);
    expect(await daysOf(sheet(...written.reverse()), { year: 2025 })).toEqual(days.reverse());
  });

  const MATCH = 'Ana/Cho,Ben/Dan,1020,780';
  test.for([
    ['a ditto mark', sheet('2026-03-05', '〃')],
    ['three columns', `년,월,일,A,B,점수,점수\n2026,3,5,${MATCH}\n,,5,${MATCH}`],
    ['a heading with more words', `3월 5일 정기모임\nA,B,점수,점수\n${MATCH}\n${MATCH}`],
    ['lines in Korean', '3월 5일 (목)\nAB 640 CD 1060\n3월 5일 AC 1015 BD 85'],
    [
      'a saved chat',
      '2026년 3월 5일 오후 9:10, 민수 : AB 640 CD 1060\n05.03.2026, 22:10 - Ana: AC 1015 BD 85',
    ],
    [
      'the rows that name the teams',
      '2026-03-05,Ana/Cho,Ben/Dan\n,1020,780\n2026-03-05,Ana/Ben,Cho/Dan\n,455,1045',
    ],
    ['headings of columns', '이름,3월 5일,3월 5일\nAna,21,7\nBen,34,12'],
  ])('a date in %s', async ([, text]) => {
    expect(await daysOf(text, { year: 2026 })).toEqual(['2026-03-05', '2026-03-05']);
  });

  test('a row without scores still gives its date to the next', async () => {
    expect(await daysOf(`${sheet('2026-02-26')}\n2026-03-05,Ana/Cho,Ben/Dan,,\n,${MATCH}`)).toEqual([
      '2026-02-26',
      '2026-03-05',
    ]);
  });

  test('a date may have a line to itself', async () => {
    expect(await daysOf('2026-03-05\nAB 640 CD 1060\nAC 1015 BD 85\n2026-03-12\nAD 1000 BC 0')).toEqual([
      '2026-03-05',
      '2026-03-05',
      '2026-03-12',
    ]);
  });
});

test('rows that cannot be read are listed, and the others stay', async () => {
  const good = 'Ana/Cho,Ben/Dan,1020,780';
  const rows = [
    good,
    'Ana/Cho,Ben/Dan,10x0,780',
    'Ana/Cho,Ana/Dan,1020,780',
    'Ana/Cho,,1020,780',
    'Ana/Cho,Ben/Dan,1020,',
    'No games this week',
    good,
  ];
  expect(await read(['A,B,Score,Score', ...rows].join('\n'))).toMatchObject({
    lines: [TWO[0], TWO[0]],
    leftOut: [
      '3 sheet_bad_score',
      '4 sheet_name_twice',
      '5 sheet_name_missing',
      '6 sheet_score_missing',
      '7 sheet_no_scores',
    ],
  });
});

test('a match with an unreadable round, or another total, is left out whole', async () => {
  const sheet = (second: string, total: string) =>
    `Round,Ana/Cho,Ben/Dan\n1,175,25\n2,${second},200\n3,-60,60\nTotal,${total},285`;
  expect(await read(sheet('?', '115'))).toMatchObject({
    lines: [],
    leftOut: ['3 sheet_bad_score', '5 sheet_total_row'],
  });
  expect(await read(sheet('0', '215'))).toMatchObject({
    lines: [],
    leftOut: ['2 sheet_total_differs', '5 sheet_total_row'],
  });
});

test.for(['115,285,Total', '115,285,', '115,285,Σ', '115,285,after 3'])(
  'a total is no round: %s',
  async (last) => {
    const sheet = `Ana/Cho,Ben/Dan,Round\n175,25,1\n0,200,2\n-60,60,3\n${last}`;
    expect(await read(sheet)).toMatchObject({ lines: ROUNDS, leftOut: ['5 sheet_total_row'] });
  },
);

test('the rows of any other game are left out', async () => {
  const sheet = 'Game,Name,Score\nAzul,Ana,61\n,Ben,70\nParade,Ben,7\n,Dan,12\nCatan,Ana,10\n,Cho,8';
  expect(await read(sheet)).toMatchObject({
    lines: [GAMES[1]],
    leftOut: [2, 3, 6, 7].map((row) => `${row} sheet_other_game`),
  });
});

test('a game with an unreadable score is left out whole', async () => {
  expect(await read('Game,Name,Score\n1,Ana,2l\n1,Ben,34\n1,Cho,18\n2,Ben,7\n2,Dan,12')).toMatchObject({
    lines: [GAMES[1]],
    leftOut: ['2 sheet_bad_score'],
  });
});

test('a word among few scores does not become a player', async () => {
  expect(await read('Ana,Ben,Cho\nNaN,34,18\n30,12,27')).toMatchObject({
    lines: ['parade | Ana 30 | Ben 12 | Cho 27'],
    leftOut: ['2 sheet_bad_score'],
  });
});

test('the organiser says who plays in a team, and whom a nickname stands for', async () => {
  const sheet = 'Home,Away,For,Against\nDragons,Benny/Dan,1020,780';
  expect((await read(sheet)).leftOut).toEqual(['2 sheet_team_needed']);
  expect((await read(sheet, {}, { dragons: 'Ana, Cho', benny: 'Ben' })).lines).toEqual([TWO[0]]);
});

test.for([
  ['pad_empty_file', ' \n'],
  ['sheet_not_a_sheet', '{"games": []}'],
  ['sheet_workbook', 'PK\x03\x04 cut short'],
  ['sheet_too_large', 'AB,CD,100,0\n'.repeat(SHEET_LIMITS.rows + 1)],
  ['sheet_too_large', `AB,CD,100,0${'\n'.repeat(2_000_000)}AB,CD,100,0`],
  ['pad_open_quote', 'Ana,Ben,Note\n21,34,"close\n30,12,'],
  ['pad_file_too_large', 'x'.repeat(6_000_000)],
])('%s', async ([code, content]) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});

describe('into a club', () => {
  async function add(log: Log, content: string | Blob, aliases: Aliases = {}) {
    const { matches } = await read(content, {}, aliases);
    const fresh = newResults(log.reading, matches);
    log.write(...resultWrites(log.reading, fresh, nicknamesIn(matches)));
    return fresh.size;
  }

  test('a nickname is matched once, and its rows do not come in again', async () => {
    const [log, sheet] = [new Log(), 'Ana/Cho 1020 Benny/Dan 780'];
    expect([
      await add(log, sheet, { benny: 'Ben' }),
      await add(log, sheet),
      await add(log, sheet, { benny: 'Ben' }),
      await add(log, `${sheet}\nAna/Benny 0 Cho/Dan 1000`),
    ]).toEqual([1, 0, 0, 1]);
    expect([...log.reading.members.values()].map(({ name }) => name)).toEqual(['Ana', 'Cho', 'Ben', 'Dan']);
  });

  test('importing twice adds nothing, even after corrections, and two equal matches are two', async () => {
    const [log, sheet] = [new Log(), 'AB 640 CD 1060\nAB 640 CD 1060\nAC 1015 BD 85'];
    expect([await add(log, sheet), await add(log, sheet)]).toEqual([3, 0]);
    const [first, second] = log.reading.results.values();
    log.write(
      [`result:${first.id}`, null],
      [`result:${second.id}`, { ...second, scores: [0, 1000] }],
      [`member:${first.sides[0][0]}`, { name: 'Ana' }],
    );
    expect([
      await add(log, sheet),
      await add(log, `${sheet}\nBC 1000 DE 0`),
      log.reading.members.size,
    ]).toEqual([0, 1, 5]);
  });

  test.for([
    ['tichu', 'en'],
    ['tichu', 'ko'],
    ['parade', 'en'],
    ['parade', 'ko'],
  ] as const)('exported %s results in %s come back the same, and names stay text', async ([game, lang]) => {
    setLang(lang);
    const log = new Log();
    const names = ['=1+1', '007', 'Lee, J.', '민수'];
    const sides = game === 'tichu' ? [names.slice(0, 2), names.slice(2)] : names.map((name) => [name]);
    const scores = game === 'tichu' ? [1020, -20] : [21, 34, 18, 0];
    const results = [
      { game, day: null, sides, scores },
      { game, day: '2026-03-05', sides: [...sides].reverse(), scores },
    ];
    log.write(...resultWrites(log.reading, newResults(log.reading, results)));
    const cells = resultsCells(log.reading, game, resultsIn(log.reading, game));
    expect(await asCsv(cells).text()).toContain(",'=1+1,");
    for (const file of [asCsv(cells), await asWorkbook('Results', cells)]) {
      expect((await read(file)).matches).toMatchObject(results);
      expect(await add(log, file)).toBe(0);
    }
  });
});
