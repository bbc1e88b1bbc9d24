import { gameSpec } from '../../games';
import { signed } from '../../lib/numbers';
import { playedName } from '../../lib/table/lineup';
import type { LiveTable } from '../../lib/table/live.svelte';
import { seatName } from '../../lib/table/names';
import type { Heading, Phrase, Reason, Reviewable } from '../../lib/wire';
import { hasMessage, lang, t } from '../../lib/words.svelte';

/** One of the coach's phrases. A `seat` among its params is said as that seat's name, or as "you". */
export function spoken({ id, params = {} }: Phrase, names: string[]): string {
  const name = names[Number(params.seat)];
  const isReader = name === t('table-you') && hasMessage(`${id}-you`);
  return t(isReader ? `${id}-you` : id, { ...params, name });
}

export function sentences(phrases: Phrase[], names: string[]): string {
  return phrases.map((phrase) => spoken(phrase, names)).join(' ');
}

/** The numbers first, then the fact, and what speaks against the move. */
export function inFull({ numbers, fact, admissions = [] }: Reason, names: string[]): string {
  return sentences([...numbers, ...(fact ? [fact] : []), ...admissions], names);
}

/** One sentence without the numbers, and what speaks against the move. */
export function plainly(reason: Reason, names: string[]): string {
  if (!reason.aim) return inFull(reason, names);
  const [aim, fact] = [reason.aim, reason.fact].map((phrase) => (phrase ? spoken(phrase, names) : ''));
  const goingOn = lang() === 'en' ? fact.charAt(0).toLowerCase() + fact.slice(1) : fact;
  const sentence = t(fact ? 'why-plainly-with-fact' : 'why-plainly', { aim, fact: goingOn });
  return `${sentence} ${sentences(reason.admissions ?? [], names)}`.trim();
}

const isOutlook = (game: string) => gameSpec(game).forecast === 'outlook';
const rounded = (game: string, size: number) => size.toFixed(isOutlook(game) ? 1 : 0);

/** A move's expected points, or its outlook. */
export function valueMark(game: string, value: number): string {
  return isOutlook(game) ? rounded(game, value) : signed(Math.round(value));
}

export function sizeMark(game: string, size: number): string {
  return t(`board-size-${gameSpec(game).forecast}`, { size: rounded(game, size) });
}

export function gapMark(game: string, gap: number, range?: number): string {
  const size = rounded(game, gap)
    .replace('-', '−')
    .replace(/^(?=\d)/, '+')
    .replace(/^.(?=[0.]+$)/, '');
  return range === undefined ? size : `${size} ±${rounded(game, range)}`;
}

export function figureMark({ is_chance }: Heading, figure: number): string {
  return is_chance ? `${Math.round(100 * figure)}%` : figure.toFixed(1);
}

/** The seats' names. The reader is "You" only when their own seat is the one reviewed. */
export function namesIn(of: Reviewable, reviewed: number | null): string[] {
  const isReader = (seat: number) => seat === reviewed && seat === of.seat;
  return of.seats.map((info, seat) => (isReader(seat) ? t('table-you') : seatName(info, seat, of.seats)));
}

/** The names at a live table, where the reader is "You". */
export function namesAt({ players, seat }: LiveTable): string[] {
  return players.map(({ name }, each) => (each === seat ? t('table-you') : name));
}

/** `namesIn`, but a seat that changed hands has all of its names. */
export function everybodyIn(of: Reviewable): string[] {
  return of.seats.map((_, seat) => playedName(of, seat, seat === of.seat ? { holder: t('table-you') } : {}));
}

/** A round's result: a lead with its sign, or a plain score. */
export function resultMark(game: string, result: number): string {
  return gameSpec(game).result === 'lead' ? signed(result) : String(result);
}
