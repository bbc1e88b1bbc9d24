import type { Phrase } from '../ui/wire';
import { t } from '../ui/words.svelte';

/** One of the coach's phrases. A `seat` among its params is said as that seat's name. */
export function spoken({ id, params = {} }: Phrase, names: string[]): string {
  return t(id, { ...params, name: names[Number(params.seat)] });
}

export function sentences(phrases: Phrase[], names: string[]): string {
  return phrases.map((phrase) => spoken(phrase, names)).join(' ');
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}

/** A round's result: a lead in Tichu, and a plain score in Parade. */
export function resultMark(game: string, result: number): string {
  return game === 'tichu' ? signed(result) : String(result);
}
