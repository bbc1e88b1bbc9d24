// Reads the notation of cards (`Tr`, `phoenix=5`), for drawing and naming them.
import type { Say } from '../../../lib/catalogue';

export const TICHU_SUITS = ['r', 'g', 'b', 's'] as const;
export const TICHU_SPECIALS = ['mahjong', 'dog', 'phoenix', 'dragon'] as const;

export type Suit = (typeof TICHU_SUITS)[number];
export type Special = (typeof TICHU_SPECIALS)[number];

const RANKS = '23456789TJQKA';

export interface TichuFace {
  special?: Special;
  suit?: Suit;
  /** 2 to 14; for the Phoenix, its reading where one is given. */
  rank?: number;
}

function readRank(text: string): number {
  return /^[\d.]+$/.test(text) ? Number(text) : RANKS.indexOf(text) + 2;
}

export function tichuFace(card: string): TichuFace {
  const [name, reading] = card.split('=');
  const special = TICHU_SPECIALS.find((each) => each === name);
  if (special) return { special, rank: reading ? readRank(reading) : undefined };
  return { rank: readRank(card[0]), suit: card[1] as Suit | undefined };
}

/** A rank as a card prints it: 10, J, A; and 9½ for a single Phoenix. */
export function rankMark(rank: number): string {
  const whole = Math.floor(rank);
  return (whole > 10 ? RANKS[whole - 2] : String(whole)) + (rank === whole ? '' : '½');
}

/** A rank without a suit counts too. */
export function isTichuCard(card: string): boolean {
  return /^[\dTJQKA]/.test(card) || tichuFace(card).special !== undefined;
}

export function nameCard(card: string, say: Say): string {
  const { special, suit, rank } = tichuFace(card);
  if (special) return say('card-special', { card: special });
  return suit ? say('card-tichu', { suit, rank }) : say('rank', { rank });
}
