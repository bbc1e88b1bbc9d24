// A Tichu position as the page edits it. Seat 0 is the asker's, and seat 1 plays next.
import { wordsOf, type Asked } from '../../../lib/position';
import { t } from '../../../lib/words.svelte';
import { inOrder } from '../referee/dispute';

export interface TichuAsked extends Asked {
  phase?: string;
  /** The plays, oldest first. */
  trick?: string[];
  by?: number;
  wish?: string;
  gone?: string;
  /** These three are of seats 1, 2 and 3. */
  given?: string;
  received?: string;
  counts?: (number | null)[];
  out?: number[];
  calls?: number[];
  score?: number[];
}

/** `trick` is its top play. */
export type Place = 'hand' | 'trick' | 'gone' | 'given' | 'received';

/** From left to right, as they sit. */
export const OTHERS = [3, 2, 1];
export const EXCHANGED = 3;

export const DRAWN = /^([2-9TJQKA][rgbs]?|mahjong|dog|dragon|phoenix(=[2-9TJQKA])?)$/;
export const bare = (card: string) => card.split('=')[0];

export const seatName = (seat: number) => t(`position-tichu-seat-${seat}`);

function cardsOf(text?: string): string[] {
  return wordsOf(text).filter((word) => DRAWN.test(word));
}

export function cardsAt(asked: TichuAsked, place: Place): string[] {
  return cardsOf(place === 'trick' ? asked.trick?.at(-1) : asked[place]);
}

/** The cards of the trick under its top play. */
export function cardsUnder({ trick = [] }: TichuAsked): string[] {
  return trick.slice(0, -1).flatMap(cardsOf);
}

/** The cards that cannot also be in this place. */
export function elsewhere(asked: TichuAsked, place: Place): string[] {
  const others: Record<Place, Place[]> = {
    hand: ['trick', 'gone', 'given'],
    trick: ['hand', 'gone'],
    gone: ['hand', 'trick'],
    given: ['hand', 'received'],
    received: ['given'],
  };
  const under = place === 'given' || place === 'received' ? [] : cardsUnder(asked);
  return [...others[place].flatMap((each) => cardsAt(asked, each)), ...under].map(bare);
}

export function withTop({ trick = [] }: TichuAsked, top: string[]): string[] {
  return [...trick.slice(0, -1), top.join(' ')];
}

/** Puts the card in that place, or takes it out again. The cards of the exchange keep their order. */
export function tapped(asked: TichuAsked, place: Place, card: string): TichuAsked {
  const cards = cardsAt(asked, place).map(bare);
  const at = cards.indexOf(card);
  if (place === 'given' || place === 'received') {
    return { [place]: (at < 0 ? [...cards.slice(0, EXCHANGED - 1), card] : cards.slice(0, at)).join(' ') };
  }
  const now = at < 0 ? inOrder([...cards, card]) : cards.filter((each) => each !== card);
  if (place === 'trick') return { trick: withTop(asked, now) };
  return { [place]: now.join(' '), phase: asked.phase === 'play' ? 'play' : undefined };
}

/** Whether it says something that is known only once the cards have been exchanged. */
export function isOfThePlay({ trick, wish, gone, given, received, counts, out }: TichuAsked): boolean {
  const counted = counts?.some((count) => count !== null && count !== 14);
  return !!(counted || trick?.join('') || wish || gone || given || received || out?.length);
}

/** What a hand of this size may have to decide before its play. */
export function earlyPhase(asked: TichuAsked): 'grand' | 'exchange' | undefined {
  const size = wordsOf(asked.hand).length;
  if (isOfThePlay(asked)) return undefined;
  if (size === 14) return 'exchange';
  const { calls = [], options } = asked;
  return size === 8 && options?.grand_tichu !== false && !calls[0] && !calls.includes(100)
    ? 'grand'
    : undefined;
}
