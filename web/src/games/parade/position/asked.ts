// A Parade position as the page edits it. Seat 0 is the asker's, and seat 1 plays next.
import { wordsOf, type Asked } from '../../../lib/position';
import { t } from '../../../lib/words.svelte';
import { DECLARATION } from '../declaration';
import { toggled } from '../referee/turn';

export interface ParadeAsked extends Asked {
  line?: string;
  /** By seat. */
  collections?: string[];
  players?: number;
  pile?: number;
  last_turns?: number;
}

export const FULL_HAND = 5;

export const DRAWN = /^[kpyrgb](\d|10)$/;

export function playersOf({ players, collections = [] }: ParadeAsked): number {
  const { least, most, usual } = DECLARATION.players;
  const told = players ?? collections.length;
  return told >= least && told <= most ? told : usual;
}

export function namesOf(asked: ParadeAsked): string[] {
  return Array.from({ length: playersOf(asked) }, (_, after) =>
    after ? t('position-parade-seat', { after }) : t('position-parade-you'),
  );
}

/** A place is `hand`, `line`, or the number of the seat whose collection it is. */
export function cardsAt(asked: ParadeAsked, place: string): string[] {
  const text = place === 'hand' || place === 'line' ? asked[place] : asked.collections?.[Number(place)];
  return wordsOf(text).filter((word) => DRAWN.test(word));
}

export function elsewhere(asked: ParadeAsked, place: string): string[] {
  const places = ['hand', 'line', ...Object.keys(namesOf(asked))];
  return places.flatMap((each) => (each === place ? [] : cardsAt(asked, each)));
}

export function withCards(asked: ParadeAsked, place: string, cards: string[]): ParadeAsked {
  if (place === 'hand' || place === 'line') return { [place]: cards.join(' ') };
  const collections = namesOf(asked).map((_, seat) =>
    seat === Number(place) ? cards.join(' ') : (asked.collections?.[seat] ?? ''),
  );
  return { collections, players: collections.length };
}

export function tapped(asked: ParadeAsked, place: string, card: string): ParadeAsked {
  const change = withCards(asked, place, toggled(cardsAt(asked, place), card));
  // The pile and the turns that are left were those of the hand before.
  return place === 'hand' ? { ...change, pile: undefined, last_turns: undefined } : change;
}

export const isKeeping = ({ hand }: ParadeAsked) => wordsOf(hand).length === FULL_HAND - 1;
