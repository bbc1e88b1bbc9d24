import type { Answer } from '../../../lib/ruling.svelte';

/** The judge's answer about one card played onto the line. */
export interface Turn extends Answer {
  taken?: string;
  why?: ('colour' | 'value')[];
  safe?: number;
  /** Where a whole hand was asked about: the card, and the sum of what it takes. */
  card?: string;
  points?: number;
}

export function takenBy({ taken }: Turn): string[] {
  return taken ? taken.split(' ') : [];
}

export function toggled(cards: string[], card: string): string[] {
  return cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];
}
