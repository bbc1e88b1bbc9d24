// An answer to a challenge travels in its link, since the sender may open that in any browser.

import { gameSpec } from '../../games';
import { address } from '../../lib/router.svelte';
import type { DealInfo, DealReply } from '../../lib/wire';
import { t } from '../../lib/words.svelte';

const LONGEST_NAME = 20;

export interface Answer extends DealReply {
  /** The challenger's result. Null if a bot played that seat. */
  against: number | null;
}

export function answerPath({ id }: DealInfo, { name, result, against }: Answer): string {
  return `/deal/${id}?by=${encodeURIComponent(name)}&against=${against ?? ''}&result=${result}`;
}

function score(text: string | null): number | null {
  const found = text?.match(/^-?\d{1,4}(?!\d)/);
  return found ? Number(found[0]) : null;
}

export function answerInAddress(): Answer | undefined {
  const result = score(address.query('result'));
  if (result === null) return undefined;
  const name = [...(address.query('by') ?? '')].slice(0, LONGEST_NAME).join('');
  return { name, result, against: score(address.query('against')) };
}

/** By how much one result is better than another. */
export function leadOf(game: string, result: number, other: number): number {
  return gameSpec(game).bestScore === 'lowest' ? other - result : result - other;
}

/** Who won, said to the reader, who leads `name` by so much. */
export function duel(lead: number, name: string): string {
  return t(`sets-duel-${lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn'}`, { name, points: Math.abs(lead) });
}
