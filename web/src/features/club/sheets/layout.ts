// What a sheet's rows and columns mean. `guess.ts` proposes it, and the organiser corrects it.

import { tidy } from '../../../lib/values';
import type { Calendar } from './days';

/**
 * The first `score`, `total` and `calls` are those of `team1`, or of the first `player`, and so on.
 * `scores` has both teams' in one cell. `headed` has the scores of whoever its heading names.
 */
export const ROLES = [
  'skip',
  'day',
  'team1',
  'team2',
  'player',
  'score',
  'scores',
  'headed',
  'total',
  'calls',
  'round',
  'match',
  'game',
] as const;
export type Role = (typeof ROLES)[number];

/** A row has a whole match, one round's points, or the totals after a round. */
export const ROW_KINDS = ['matches', 'rounds', 'running'] as const;

export interface Layout extends Calendar {
  game: string;
  /** The index of the first row after the headings. */
  start: number;
  headings: string[];
  roles: Role[];
  rows: (typeof ROW_KINDS)[number];
}

/** Words that headings use. Each is tested on tidied text. */
const WORDS = {
  day: /date|datum|^day|^when|날짜|일자|일시/,
  round: /^(round|rn?d|runde|hand|deal|r$)|라운드/,
  match: /^(match|game|spiel|partie)( ?(no\.?|nr\.?|id|#|number))?$|^(경기|게임|매치|판)( ?(번호|수))?$|회차/,
  total: /total|running|cumul|^sum|gesamt|합계|누계|누적|총점|총합/,
  score: /score|points|pts|punkte|result|점수|득점|결과/,
  names:
    /team|player|name|pair|partner|opponent|spieler|팀|선수|이름|플레이어|참가|파트너|상대|^(north|south|east|west|[nsew동서남북]|[ab][12])$/,
  player: /^([ab][12]|(player|선수) ?\d)$/,
  winner: /winn|^won|sieger|승자|승리|우승|이긴|^1(st|[등위])$/,
  loser: /loser|losing|^lost|verlierer|패자|패배|진 ?팀|^[2-6](nd|rd|th|[등위])$/,
  other:
    /^(no|nr|id|#|번호|순번|연번|year|연도|time|시간|시각)\.?$|note|comment|memo|remark|venue|location|^place|rank|diff|margin|^table|^rounds|^wins|^players$|비고|메모|장소|순위|등수|차이|점수 ?차|테이블|인원/,
  opponent: /opponent|상대/,
  record:
    /^(wins?|won|loss(es)?|lost|[wl]|played|games|elo|rating|승|패|승수|(경기|게임|판) ?수)$|win ?(rate|%)|승률|레이팅/,
  notPlayed: /export|creat|generat|print|updat|as of|출력|작성|생성|수정|기준|~/,
  totalRow:
    /^(grand |sub ?)?(totals?|sum|summe|gesamt|average|avg|mean|합 ?계|총 ?[점합계]|소계|계|평균)( ?(score|점수))?:?$/,
};

export const says = (word: keyof typeof WORDS, text: string) => WORDS[word].test(tidy(text));

export function isTotalRow(cells: string[]): boolean {
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  return says('totalRow', (words.length === 1 ? words[0] : cells.find(Boolean)) ?? '');
}

export const columnsWith = ({ roles }: Pick<Layout, 'roles'>, ...wanted: Role[]) =>
  [...roles.keys()].filter((column) => wanted.includes(roles[column]));

/** One row for each player, or for each team. */
export const isOneSideARow = (layout: Layout) =>
  layout.roles.includes('player') &&
  columnsWith(layout, 'score', 'scores', 'headed').length === 1 &&
  layout.roles.includes('score');
