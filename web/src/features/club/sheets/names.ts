// The players that a cell names.

import { cleanName } from '../../../lib/pad/setup';
import { tidy } from '../../../lib/values';

const BETWEEN = /[/,&+·・;|、／＆，＋]|\s(?:and|und|et|-)\s|[와과랑]\s/i;
const NOT_INITIALS = ['us', 'we', 'ns', 'ew'];

/** What the organiser has said that a text stands for, by the tidied text. */
export type Aliases = Record<string, string>;

export function aliasOf(text: string, aliases: Aliases): string {
  return (Object.hasOwn(aliases, tidy(text)) && cleanName(aliases[tidy(text)])) || text;
}

export const listedNames = (text: string) => text.split(BETWEEN).map(cleanName).filter(Boolean);

/** `Ana & Cho`, `민수 지민` and `AC` are two names each. A team's own name stays one. */
export function teamNames(text: string): string[] {
  const listed = listedNames(text);
  if (listed.length > 1 || /team|팀/i.test(text)) return listed;
  if (/^[a-z]{2}$/i.test(text) && !NOT_INITIALS.includes(tidy(text))) return [...text];
  const words = text.split(/[ -]/);
  return words.length === 2 ? words : listed;
}
