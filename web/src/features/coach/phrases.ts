import { gameSpec } from '../../games';
import { signed } from '../../lib/numbers';
import { seatName } from '../../lib/table/names';
import type { Phrase, Reviewable } from '../../lib/wire';
import { t } from '../../lib/words.svelte';

/** One of the coach's phrases. A `seat` among its params is said as that seat's name. */
export function spoken({ id, params = {} }: Phrase, names: string[]): string {
  return t(id, { ...params, name: names[Number(params.seat)] });
}

export function sentences(phrases: Phrase[], names: string[]): string {
  return phrases.map((phrase) => spoken(phrase, names)).join(' ');
}

/** The seats' names. The reader is "You" only when their own seat is the one reviewed. */
export function namesIn(of: Reviewable, reviewed: number | null): string[] {
  const isReader = (seat: number) => seat === reviewed && seat === of.seat;
  return of.seats.map((info, seat) => (isReader(seat) ? t('table-you') : seatName(info, seat)));
}

/** A round's result: a lead with its sign, or a plain score. */
export function resultMark(game: string, result: number): string {
  return gameSpec(game).result === 'lead' ? signed(result) : String(result);
}
