// What one cell holds: a score, a date, a game, or a word that sheets use.

import { GAMES } from '../../../games';
import { timesOf } from '../../../lib/import/dates';
import { wholeNumber } from '../../../lib/import/numbers';
import { tidy } from '../../../lib/values';
import { padRules } from '../../pad';

/** NaN if it is no whole number. */
export const scoreIn = (text: string) =>
  /\d/.test(text) ? wholeNumber(text.replace(/ ?(점|pts?\.?|points|[*★🏆])$/iu, '')) : NaN;

export const isScore = (text = '') => !Number.isNaN(scoreIn(text));

/** One score, both of `1000:780`, `1000 - -115` or `1000 대 780`, or none. */
export function scoresIn(text: string): number[] {
  if (isScore(text)) return [scoreIn(text)];
  const both =
    (/\d/.test(text) &&
      tidy(text)
        .match(/^(.+?) ?(?:[:/–-]|대|vs|to) ?(.+)$/)
        ?.slice(1)) ||
    [];
  return both.every(isScore) ? both.map(scoreIn) : [];
}

/** A dash or an x stands for somebody who did not play. */
export const isAbsent = (text: string) => /^([-–—x.]|n\/?a|불참|결석)?$/i.test(text);

export const isDate = (text: string) =>
  /\d/.test(text) && !/^\d\d?(\.00?|-\d\d?)$/.test(text) && timesOf(text, 2024).length > 0;

/** The game that one of a text's words names, or its only word outside brackets. */
export function gameIn(text: string, alone?: 'alone'): string | undefined {
  const words = alone ? [tidy(text).replace(/ ?\(.*/, '')] : tidy(text).split(/\P{L}+/u);
  return GAMES.find((game) => [game, ...padRules(game).otherNames].some((name) => words.includes(name)));
}

/** Each is tested on tidied text, in which an underscore is a space. */
const WORDS = {
  day: /\b(date|datum|day|when|started|played (on|at))\b|날짜|일자|일시/,
  round: /^(round|rn?d|runde|hand|deal|r)( ?(no\.?|#|number))?$|^라운드$/,
  match: /^(match|game|play|spiel|partie)( ?(no\.?|nr\.?|id|#|number))?$|^(경기|게임|매치|판)( ?번호)?$|회차/,
  table: /^(table|tisch|time|group|테이블|시간|시각|조)( ?(no\.?|#|번호))?$/,
  score: /score|points|pts|punkte|result|점수|득점|실점|벌점|결과|스코어|^(for|against)$/,
  total: /total|running|cumul|^sum(me)?$|gesamt|합계|누계|누적|총점|총합|^[계합]$/,
  check:
    /check|diff|margin|spread|gap|average|^(avg|mean|min|max|best|worst|count|n|players)\b|(of|#) players|player count|검산|확인|control|차이|[점수실]\s?차|평균|최[고저]|인원/,
  part: /^(red|blue|green|purple|black|gr[ae]y|orange|yellow|빨강|파랑|초록|보라|검정|노랑|r(ound)? ?\d+|\d+ ?(r|라운드))$/,
  team: /team|pair|side|팀|^(home|away)$/,
  player:
    /player|name|member|partner|opponent|spieler|선수|이름|회원|플레이어|참가|파트너|상대|^(north|south|east|west|[nsew동서남북]|[abp] ?\d)$/,
  serial: /^(no|nr|id|#|번호|순번|연번)\.?$/,
  outcome: /^(result|결과)$/,
  tally: /\b(calls?|doubles|bombs|cards|vp)\b|선언|라티|스티|원투|폭탄|횟수|장수/,
  side: /^(team|side|팀)$/,
  count: /^players$|(of|#) players|player count|인원/,
  letter: /^(team )?[ab] ?팀?$/,
  nth: /^[2-6](nd|rd|th|[등위])$/,
  seat: /^([ab]\d|(player|선수) ?\d)$/,
  id: /^(player|member|user|선수|회원) ?(id|no\.?|번호)$/,
  partner: /partner|파트너/,
  opponent: /\bopp|상대|against|\bthe[my]\b|실점/,
  winner:
    /winn|victor\b|champ|\bw[io]n\b|sieger|승자|승리|승팀|우승|이긴|^(1(st|[등위])|w ?\d)\b|^1[등위]|^승$/,
  loser:
    /loser|losing|\blost\b|verlierer|패자|패배|패팀|패점|진 ?팀|^([2-6](nd|rd|th)|l ?\d)\b|^[2-6][등위]|꼴[등찌]|^패$/,
  ranked: /\b(high|low)(er|est)?\b|높은|낮은/,
  place: /\b(place|rank|position|pos|platz|outcome|w\/l)\b|순위|등수|승패/,
  other:
    /^(week|주차|season|시즌|seat|order|자리|순서|분|초|판 ?수|라운드 ?수)\.?$|\b(notes?|comments?|memo|remarks?|venue|where|location|rounds|hands|length|duration|minutes|mins|hours|secs|seconds|turns|fee|pot|cost|price|prize|paid|drinks|beers|temp|age|session|evening|night|room|event|edition|target|dealer|scorer|host|mvp|most|fewest|elo|rating)\b|비고|메모|장소|소요|목표|기록자|레이팅|회비|참가비|상금|금액|기온/,
  standings: /^(wins|loss(es)?|[wl]|played|games|승|패|승수|(경기|게임) ?수)$|win ?(rate|%)|승률/,
  summary:
    /^((\S+ )?(sub)?(totals?|합 ?계|누[계적]|소계|평균)|sum|summe|gesamt|average|avg|mean|best|worst|lowest|highest|(games )?(won|played)|games|wins|rank|place|최[고저]|총 ?[점합계]|계|순위|등수|승수)( ?(score|점수))?:?$/,
  noName:
    /^(wins|losses|played|games|total|sum|minutes|합계|평균|승|패)$|\S \S+ \S+ \S|^\S+ \S+ (at|on|in)$|[ (](won|wins?|lost|승|패)\)?$|\([wl]\)|[*★]/,
  won: /^(w|win|won|winner|true|yes|y|x|o|v|승|승리|우승|1(st|[등위])?|[✓✔○★*🏆])$/u,
  lost: /^(l|loss|lose|lost|loser|false|no|n|0|패|패배)$/,
  draw: /^(d|draw|tied?|무|무승부|동점)$/,
};

export type Word = keyof typeof WORDS;

export function says(text: string | undefined, ...words: Word[]): boolean {
  const plain = tidy(text?.replace(/([a-z])([A-Z])/g, '$1 $2') ?? '').replaceAll('_', ' ');
  return words.some((word) => WORDS[word].test(plain));
}

export function isTotalRow(cells: string[]): boolean {
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  return says(words.length === 1 ? words[0] : cells.find(Boolean), 'summary');
}

/** The ways in which headings tell the first team from the second. */
const TEAM_MARKS = [
  [WORDS.winner, WORDS.loser],
  [/\b[1a] ?팀/, /\b[2b] ?팀/],
  [/(team|pair|팀|\bt) ?[1a](?![a-oq-z\d])/, /(team|pair|팀|\bt) ?[2b](?![a-oq-z\d])/],
  [/^a(?![a-z])|[ _(]a\b/, /^b(?![a-z])|[ _(]b\b/],
  [/^(n|s|north|south|n\W?s|[남북]+)( |$)/, /^(e|w|east|west|e\W?w|[동서]+)( |$)/],
  [/home|홈/, /away|guest|원정/],

  [new RegExp(`^(?!.*(${WORDS.opponent.source}))`), WORDS.opponent],
];

/** For each heading, whether it is the second team's. Undefined unless the headings part evenly. */
export function teamMarks(headings: string[]): boolean[] | undefined {
  const plain = headings.map((text) => tidy(text.replace(/([a-z])([A-Z])/g, '$1 $2')));
  const marksHalf = (mark: RegExp) => plain.filter((text) => mark.test(text)).length * 2 === plain.length;
  const second = TEAM_MARKS.find((marks) => marks.every(marksHalf))?.[1];
  return second && plain.map((text) => second.test(text));
}
