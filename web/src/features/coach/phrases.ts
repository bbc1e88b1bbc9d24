import { gameSpec } from '../../games';
import { signed } from '../../lib/numbers';
import { playedName } from '../../lib/table/lineup';
import type { LiveTable } from '../../lib/table/live.svelte';
import { seatName } from '../../lib/table/names';
import type { Phrase, Reviewable } from '../../lib/wire';
import { hasMessage, t } from '../../lib/words.svelte';

/** One of the coach's phrases. A `seat` among its params is said as that seat's name, or as "you". */
export function spoken({ id, params = {} }: Phrase, names: string[]): string {
  const name = names[Number(params.seat)];
  const isReader = name === t('table-you') && hasMessage(`${id}-you`);
  return t(isReader ? `${id}-you` : id, { ...params, name });
}

export function sentences(phrases: Phrase[], names: string[]): string {
  return phrases.map((phrase) => spoken(phrase, names)).join(' ');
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
