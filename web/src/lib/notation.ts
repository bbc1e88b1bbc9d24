// Reads the notation of cards (`Tr`, `phoenix=5`, `g3`), for drawing and naming them.

export const TICHU_SUITS = ['r', 'g', 'b', 's'] as const;
export const TICHU_SPECIALS = ['mahjong', 'dog', 'phoenix', 'dragon'] as const;
export const PARADE_COLOURS = ['k', 'p', 'y', 'r', 'g', 'b'] as const;

export type Suit = (typeof TICHU_SUITS)[number];
export type Special = (typeof TICHU_SPECIALS)[number];
export type Colour = (typeof PARADE_COLOURS)[number];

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

export function isParadeCard(card: string): boolean {
  return /^[kpyrgb]\d+$/.test(card);
}

export function paradeFace(card: string): { colour: Colour; value: number } {
  return { colour: card[0] as Colour, value: Number(card.slice(1)) };
}

/** A rank as a card prints it: 10, J, A; and 9½ for a single Phoenix. */
export function rankMark(rank: number): string {
  const whole = Math.floor(rank);
  return (whole > 10 ? RANKS[whole - 2] : String(whole)) + (rank === whole ? '' : '½');
}
