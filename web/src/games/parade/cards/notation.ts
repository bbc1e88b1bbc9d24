// Reads the notation of cards (`g3`), for drawing and naming them.
import type { Say } from '../../../lib/catalogue';

export const PARADE_COLOURS = ['k', 'p', 'y', 'r', 'g', 'b'] as const;

export type Colour = (typeof PARADE_COLOURS)[number];

export function isParadeCard(card: string): boolean {
  return /^[kpyrgb]\d+$/.test(card);
}

export function paradeFace(card: string): { colour: Colour; value: number } {
  return { colour: card[0] as Colour, value: Number(card.slice(1)) };
}

export function nameCard(card: string, say: Say): string {
  return say('card-parade', paradeFace(card));
}
