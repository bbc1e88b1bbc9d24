// Known matches, and a sheet of them as some club might keep it.

import { sum } from '../../../lib/values';
import { seeded } from '../../../testing/seeded';
import type { Result } from '../log/records';

type Cell = string | number;
type Match = Omit<Result, 'rounds'> & { day: string; number: number; winner: number; rounds: number[][] };
/** A heading, and the cell for a row's subject. */
type Column<T> = [string, (it: T) => Cell];

const NAMES = [
  ['Ana', 'Ben', 'Cho', 'Dan', 'Eve', 'Fay', 'May', 'Jan', 'Price'],
  ['민수', '지민', '서연', '도윤', '하준', '사랑', '하랑', '예은', '장소영'],
];

const content = ({ game, day, sides, scores }: Result | Match) =>
  [game, day, ...sides.map((names, side) => `${[...names].sort()} ${scores[side]}`).sort()].join();

export const sameMatches = (some: Result[], others: Match[]) =>
  String(some.map(content).sort()) === String(others.map(content).sort());

export function randomSheet(seed: number): {
  rows: Cell[][];
  delimiter: string;
  matches: Match[];
  known: string[];
} {
  const random = seeded(seed);
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(...some: T[]) => some[below(some.length)];
  const maybe = <T>(chance: number, ...some: T[]) => (random() < chance ? some : []);
  const shuffled = <T>(some: T[]) =>
    some
      .map((it) => ({ it, key: random() }))
      .sort((a, b) => a.key - b.key)
      .map(({ it }) => it);

  const isKorean = random() < 0.4;
  const word = (english: string, korean: string) => pick(...(isKorean ? korean : english).split('|'));
  const members = NAMES[Number(isKorean)].slice(0, 5 + below(5));
  const game = pick('tichu', 'parade');
  const [join, target] = [pick('/', ' & ', ', ', ' + ', ' '), pick(1000, 1000, 1000, 500)];

  function play(): Pick<Match, 'sides' | 'scores' | 'rounds'> {
    const names = shuffled(members);
    if (game === 'parade') {
      const sides = names.slice(0, 2 + below(4)).map((name) => [name]);
      return { sides, scores: shuffled([...Array(55).keys()]).slice(0, sides.length), rounds: [] };
    }
    const [scores, rounds] = [[0, 0], [] as number[][]];
    while (Math.max(...scores) < target || scores[0] === scores[1]) {
      const cards = 5 * below(21);
      const round = pick(
        [cards, 100 - cards],
        [cards, 100 - cards],
        [cards, 100 - cards],
        shuffled([200, 0]),
      );
      round[below(2)] += pick(0, 0, 100, 100, -100, 200);
      rounds.push(round);
      round.forEach((points, side) => (scores[side] += points));
    }
    return { sides: [names.slice(0, 2), names.slice(2, 4)], scores, rounds };
  }

  let date = 13;
  const matches = Array.from({ length: pick(1, 2, 3, 5, 12) }, (_, index): Match => {
    const played = play();
    const best = game === 'tichu' ? Math.max(...played.scores) : Math.min(...played.scores);
    date += below(2);
    return {
      ...played,
      game,
      day: `2026-03-${date}`,
      number: index + 1,
      winner: played.scores.indexOf(best),
    };
  });

  const team = (match: Match, side: number) => match.sides[side].join(join);
  const spell = pick<(day: string) => string>(
    (day) => day,
    (day) => `${day.slice(8)}.03.2026`,
    (day) => `3/${day.slice(8)}/2026`,
    (day) => `2026. 3. ${day.slice(8)}.`,
  );
  const day: Column<Match> = [word('Date|Played|When', '날짜|일자'), (it) => spell(it.day)];
  const number: Column<Match> = [word('Game|Match|No|#|Game ID', '경기|번호|판|회차'), (it) => it.number];
  const winner: Column<Match> = [word('Winner|Won by|Victor', '승자|우승|승리'), (it) => team(it, it.winner)];
  const extras = (): Column<Match>[] => [
    ...maybe<Column<Match>>(0.2, [
      word('Notes|Remarks|Weather', '비고|날씨'),
      () => pick('', '', 'close one', 'rain'),
    ]),
    ...maybe<Column<Match>>(0.15, [word('Venue|Where', '장소'), () => pick('Café Go', 'Library')]),
    ...maybe<Column<Match>>(0.15, [word('Minutes|Duration', '소요 시간|분'), () => 20 + below(60)]),
    ...maybe<Column<Match>>(0.15, [word('Total|Check|Control', '합계|확인'), (it) => sum(it.scores)]),
    ...maybe<Column<Match>>(0.1, [
      word('Diff|Margin', '점수차'),
      (it) => Math.max(...it.scores) - Math.min(...it.scores),
    ]),
    ...maybe<Column<Match>>(0.1, [word('Players|Heads', '인원'), (it) => it.sides.flat().length]),
    ...maybe<Column<Match>>(0.1, [word('Scorer|Kept by', '기록자'), (it) => pick(...it.sides.flat())]),
    ...maybe<Column<Match>>(0.1, [word('Deck|Left', '덱|남은 카드'), () => below(55)]),
    ...maybe(0.25, winner),
  ];
  const table = <T>(columns: Column<T>[], items: T[]) => [
    columns.map(([heading]) => heading),
    ...items.map((item) => columns.map(([, cell]) => cell(item))),
  ];
  const around = (columns: Column<Match>[]) => {
    const more = shuffled(extras());
    const before = more.splice(0, pick(0, 0, 1));
    return table([...maybe(0.3, number), day, ...before, ...columns, ...more], matches);
  };

  function twoTeams(): Cell[][] {
    const order = pick('seats', 'seats', 'seats', 'winners', 'winning score');
    const sideOf = (match: Match, side: number) => side ^ (order === 'winners' ? match.winner : 0);
    const labels = word(
      'Team A,Team B|Team 1,Team 2|Home,Away|Red,Blue|Us,Them',
      'A팀,B팀|1팀,2팀|청팀,홍팀',
    ).split(',');
    const ranks = word('Winner,Loser|Winning team,Losing team', '승리팀,패배팀|승자,패자').split(',');
    const titles = order === 'winners' ? ranks : labels;
    const apart = pick(
      '',
      '',
      'Player 1,Player 2,Player 3,Player 4',
      'A1,A2,B1,B2',
      'North,South,East,West',
      'titles',
    );
    const headings =
      apart === 'titles' || order === 'winners'
        ? titles.flatMap((it) => [`${it} 1`, `${it} 2`])
        : apart.split(',');
    const names = [0, 1].map((side): Column<Match>[] =>
      apart
        ? [0, 1].map((seat) => [headings[2 * side + seat], (it) => it.sides[sideOf(it, side)][seat]])
        : [[titles[side], (it) => team(it, sideOf(it, side))]],
    );
    const points = word('Score|Points', '점수');
    const isTitled = random() < 0.6 && (!apart || headings[0].startsWith(titles[0]));
    const scores = [0, 1].map((side): Column<Match> =>
      order === 'winning score'
        ? [`${ranks[side].split(' ')[0]} ${points}`, (it) => it.scores[side ^ it.winner]]
        : [isTitled ? `${titles[side]} ${points}` : points, (it) => it.scores[sideOf(it, side)]],
    );
    const both: Column<Match> = [
      word('Result|Score', '결과|스코어'),
      (it) => scores.map(([, cell]) => cell(it)).join(':'),
    ];
    const byTurns = /^(A1|North)/.test(headings[0])
      ? [names[0][0], names[1][0], names[0][1], names[1][1]]
      : names.flat();
    if (order === 'winning score') return around([...names.flat(), winner, ...pick(scores, [both])]);
    return around(
      pick(
        [...names.flat(), ...scores],
        [...byTurns, ...(isTitled ? [...scores].reverse() : scores)],
        [...names[0], scores[0], ...names[1], scores[1]],
        [...names[0], scores[0], ['', () => 'VS'], scores[1], ...names[1]],
        [...names.flat(), both],
      ),
    );
  }

  function columnAMember(): Cell[][] {
    const absent = pick('', '', '-');
    const scoreOf = (match: Match, name: string) =>
      match.scores[match.sides.findIndex((it) => it.includes(name))];
    return around(members.map((name) => [name, (it) => scoreOf(it, name) ?? absent]));
  }

  function playersBesideScores(): Cell[][] {
    const [player, points] = [word('Player|Name', '선수|이름'), word('Score|Points', '점수|벌점')];
    const seats = [0, 1, 2, 3, 4].map((side): Column<Match>[] => [
      [`${player} ${side + 1}`, (it) => it.sides[side]?.[0] ?? ''],
      [`${points} ${side + 1}`, (it) => it.scores[side] ?? ''],
    ]);
    return around(pick(seats.flat(), [...seats.map(([name]) => name), ...seats.map(([, score]) => score)]));
  }

  function rowAPlayer(): Cell[][] {
    const isByTeam = game === 'tichu' && random() < 0.4;
    const items = matches.flatMap((match) =>
      match.sides.flatMap((names, side) =>
        (isByTeam ? [team(match, side)] : names).map((name) => ({ match, side, name })),
      ),
    );
    type Item = (typeof items)[0];
    const of = ([heading, cell]: Column<Match>): Column<Item> => [heading, ({ match }) => cell(match)];
    const [yes, no] = pick(['W', 'L'], ['1', '0'], ['TRUE', 'FALSE'], ['승', '패']);
    const isBetter = (score: number, than: number) => (game === 'tichu' ? score > than : score < than);
    const place = ({ match, side }: Item) =>
      1 + match.scores.filter((it) => isBetter(it, match.scores[side])).length;
    const columns = shuffled<Column<Item>>([
      [isByTeam ? word('Team', '팀') : word('Player|Name|Who', '이름|선수'), ({ name }) => name],
      [word('Score|Points|Total', '점수|총점'), ({ match, side }) => match.scores[side]],
      ...maybe<Column<Item>>(0.3, [word('Won|Result', '승패|결과'), (it) => (place(it) === 1 ? yes : no)]),
      ...maybe<Column<Item>>(0.3, [word('Rank|Place', '순위|등수'), place]),
      ...maybe<Column<Item>>(0.1, [word('Seat|Order', '자리|순서'), ({ side }) => side + 1]),
    ]);
    const numbered = maybe(0.6, of(number));
    const sorted =
      numbered.length && random() < 0.2 ? [...items].sort((a, b) => (a.name < b.name ? -1 : 1)) : items;
    return table([of(day), ...numbered, ...columns], sorted);
  }

  function rowARound(): Cell[][] {
    const items = matches.flatMap((match) => match.rounds.map((_, round) => ({ match, round })));
    type Item = (typeof items)[0];
    const shown = pick(['points'], ['totals'], ['points', 'totals']);
    const sides = [0, 1].flatMap((side): Column<Item>[] => [
      [`Team ${'AB'[side]}`, ({ match }) => team(match, side)],
      ...shown.map((what, place): Column<Item> => [
        place ? word('Total|Running', '누계') : word('Score', '점수'),
        ({ match, round }) =>
          sum(match.rounds.slice(what === 'points' ? round : 0, round + 1).map((it) => it[side])),
      ]),
    ]);
    const counters = [
      ...maybe<Column<Item>>(0.4, [number[0], ({ match }) => match.number]),
      ...maybe<Column<Item>>(0.7, [word('Round|Hand', '라운드'), ({ round }) => round + 1]),
    ];
    return table<Item>([[day[0], ({ match }) => spell(match.day)], ...counters, ...sides], items);
  }

  function columnAGame(): Cell[][] {
    const scoreOf = (match: Match, name: string) =>
      match.scores[match.sides.findIndex((it) => it.includes(name))];
    const games = matches.map((match): Column<string> => [
      spell(match.day),
      (name) => scoreOf(match, name) ?? '',
    ]);
    const total: Column<string> = [
      word('Total', '합계'),
      (name) => sum(matches.map((it) => scoreOf(it, name) ?? 0)),
    ];
    return table<string>([[word('Name', '이름'), (name) => name], ...games, ...maybe(0.5, total)], members);
  }

  const own =
    game === 'tichu' ? [twoTeams, twoTeams, twoTeams, rowARound] : [playersBesideScores, columnAMember];
  const rows = pick(
    ...own,
    columnAMember,
    rowAPlayer,
    ...(matches.length > 1 ? maybe(0.5, columnAGame) : []),
  )();
  const title = maybe(0.2, [word('Thursday club 2026|Results', '목요 모임 기록')], []);
  const known = members.slice(0, pick(0, 5, Infinity, Infinity));
  return { rows: [...title, ...rows], delimiter: pick(',', ';', '\t'), matches, known };
}
