// Turns the cards that were tapped into a question for the judge.

import { TICHU_SPECIALS, TICHU_SUITS, tichuFace } from '../cards/notation';

export const RANKS = [...'23456789TJQKA'];
export const SUIT_ROWS = TICHU_SUITS.map((suit, row) => [
  ...RANKS.map((rank) => rank + suit),
  TICHU_SPECIALS[row],
]);
export const FULL_HAND = 14;

export type Place = 'top' | 'play' | 'hand';
/** Each question, and the places whose cards it needs. */
export const PLACES = {
  combination: ['play'],
  beats: ['top', 'play'],
  wish: ['top', 'hand'],
} satisfies Record<string, Place[]>;
export type Topic = keyof typeof PLACES;

export interface Dispute {
  topic: Topic;
  cards: Record<Place, string[]>;
  /** A rank, or empty. */
  wish: string;
  /** For a Phoenix on the table: the rank that it was played on if alone, or else stands for. May be empty. */
  phoenix: string;
}

const SPECIAL_ORDER = { dog: 0, mahjong: 1, phoenix: 15, dragon: 16 };

export function inOrder(cards: string[]): string[] {
  const order = (card: string) => {
    const { special, rank = 0 } = tichuFace(card);
    return special ? SPECIAL_ORDER[special] : rank;
  };
  return [...cards].sort((a, b) => order(a) - order(b));
}

/** What is still to be given before the judge can be asked. */
export function lacking({ topic, cards, wish }: Dispute): Place | 'wish' | undefined {
  if (topic === 'wish') return !wish ? 'wish' : cards.hand.length ? undefined : 'hand';
  return PLACES[topic].find((place) => !cards[place].length);
}

function trickOf(top: string[], phoenix: string): string[] {
  if (!phoenix || !top.includes('phoenix')) return top.length ? [top.join(' ')] : [];
  return top.length === 1 ? [phoenix, 'phoenix'] : [top.join(' ').replace('phoenix', `phoenix=${phoenix}`)];
}

export function questionOf({ topic, cards, wish, phoenix }: Dispute): object {
  const trick = topic === 'combination' ? [] : trickOf(cards.top, phoenix);
  // The answer to a pass says whether the hand has a play that meets the wish.
  if (topic === 'wish') return { game: 'tichu', hand: cards.hand.join(' '), trick, play: 'pass', wish };
  return { game: 'tichu', trick, play: cards.play.join(' ') };
}
