// Lines as people write them in a chat, such as `AB - 640 CD - 1060`.

import { isDate } from './cell';

export const LINE_HEADINGS = ['Date', 'Winner'];

const DATE_OR_NUMBER =
  /(\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?|^\d\d?\/\d\d?(?=[ (:]|$)|(?:\d+년 ?)?\d\d?월 ?\d\d?일|[+\-−]?\d{1,3},\d{3}\b|[+\-−]?\d+)/;
const BESIDE_NUMBERS = /^([\s:=,;()–—-]|점|vs\b\.?|to$|대( |$))+|([\s:=,;()–—-]|\bvs\.?)+$/gi;
/** What KakaoTalk and WhatsApp put before a message that is copied, and the numbers of a list. */
const BEFORE =
  /^\[[^\]]+\] \[[^\]]*\d:\d\d[^\]]*\] |^\[[^\]]*\d:\d\d[^\]]*\] [^:]+: |^((game|match) ?\d\d?:?|\d\d?([.)]|판:?|경기:?)) (?=\D)/i;
/** The time and the sender, in a chat that was saved as a file. */
const AFTER_THE_DATE = /,? (오[전후] )?\d\d?:\d\d( ?[ap]m)?( -|,) [^:\d]+: /i;
const BEAT = /\s(?:beats?|def\.|defeated)\s/i;

/** The date, the winner if the line says who won, and then each side's names and its score. */
export function cutLine(line: string): string[] {
  const spaced = line
    .normalize('NFKC')
    .replace(BEFORE, '')
    .replace(AFTER_THE_DATE, ' ')
    .replace(/\(\d+ ?(min|분)[^)]*\)/, '')
    .replace(/ ?\([월화수목금토일]\)| [월화수목금토일]요일/, '')
    // A dash that clings to what is before it is no minus sign.
    .replace(/(\p{L})-(?=-?\d)/gu, '$1 - ')
    .replace(/(^|[ (:])(-?\d[\d,]*)-(?=-?[\d,]+(?![\d,-]))/g, '$1$2 - ');
  if (!/\d{4}\D+\d+\D+\d+\D+\d/.test(spaced) && isDate(spaced)) return [spaced];
  const parts = spaced
    .split(DATE_OR_NUMBER)
    .map((part, index) => (index % 2 ? part : part.replace(BESIDE_NUMBERS, '')))
    .flatMap((part) => part.split(BEAT).flatMap((each) => each.split(/\s(?:vs?\.?|대)\s/i)))
    .filter(Boolean);
  const day = /^\d+[./년월-] ?\d/.test(parts[0]) ? parts.splice(0, 1)[0] : '';
  const names = parts.filter((part) => /\p{L}/u.test(part));
  const scores = parts.filter((part) => /\d/.test(part));
  const sides = names.length === scores.length ? names.flatMap((name, side) => [name, scores[side]]) : parts;
  return [day, BEAT.test(spaced) ? names[0] : '', ...sides];
}
