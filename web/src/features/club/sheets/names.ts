// The players that a cell names.

import { cleanName } from '../../pad';
import { groupBy, tidy } from '../../../lib/values';

const BETWEEN = /[/,&+·・;|、／＆，＋]|\s(?:and|und|et|-)\s/i;
/** 민수랑 지민 is 민수 and 지민. 사랑 and 김사랑 are names, so 김사랑 지민 is unclear. */
const KOREAN_AND = /^(\S{2,}?)(?:와|과|이랑|랑) (\S+)$/;
const MAY_END_A_NAME = /^\S[사하아해미예태이한]랑 /;
const KOREAN_NAMES = /^([가-힣]{2} [가-힣]{2}|[가-힣]{3} [가-힣]{3})$/;
const NOT_INITIALS = ['us', 'we', 'ns', 'ew'];

/** What the organiser has said that a text stands for, by the tidied text. */
export type Aliases = Record<string, string>;

export function aliasOf(text: string, aliases: Aliases): string {
  return (Object.hasOwn(aliases, tidy(text)) && cleanName(aliases[tidy(text)])) || text;
}

export const listedNames = (text: string) => text.split(BETWEEN).map(cleanName).filter(Boolean);

/** Whether `Ana Cho` is two people in a sheet with these teams: most words come with several partners. */
export function arePairs(teams: string[]): boolean {
  const words = [...new Set(teams.map((team) => tidy(team).split(/[ -]/).sort().join(' ')))].flatMap((team) =>
    team.split(' '),
  );
  const counts = [...groupBy(words, (word) => word).values()];
  return counts.filter(({ length }) => length > 1).length * 2 >= counts.length;
}

/** `Ana & Cho`, `민수 지민` and `AC` are two names each. A team's own name stays one. */
export function teamNames(text: string, hasPairs: boolean): string[] {
  const listed = listedNames(text);
  if (listed.length > 1 || /team|팀/i.test(text)) return listed;
  if (/^[a-z]{2}$/i.test(text) && !NOT_INITIALS.includes(tidy(text))) return [...text];
  if (MAY_END_A_NAME.test(text)) return listed;
  const words = text.match(KOREAN_AND)?.slice(1) ?? text.split(/[ -]/);
  return words.length === 2 && (hasPairs || KOREAN_AND.test(text) || KOREAN_NAMES.test(text))
    ? words
    : listed;
}
