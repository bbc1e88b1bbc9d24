// Turns the cards that were tapped into a question for the judge, and its answer into a verdict.

import type { Answer } from '../../../lib/ruling.svelte';
import { t } from '../../../lib/words.svelte';
import { rankMark, TICHU_SPECIALS, TICHU_SUITS, tichuFace } from '../cards/notation';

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
  /** One of `phoenixChoices`, or empty. */
  phoenix: string;
}

export interface TichuAnswer extends Answer {
  legal?: boolean;
  leads?: boolean;
  wish_met?: boolean;
  meets_wish?: string;
  must_bomb?: boolean;
  bomb_instead?: string;
}

export function blank(topic: Topic): Dispute {
  return { topic, cards: { top: [], play: [], hand: [] }, wish: '', phoenix: '' };
}

const SPECIAL_ORDER = { dog: 0, mahjong: 1, phoenix: 15, dragon: 16 };

export function inOrder(cards: string[]): string[] {
  const order = (card: string) => {
    const { special, rank = 0 } = tichuFace(card);
    return special ? SPECIAL_ORDER[special] : rank;
  };
  return [...cards].sort((a, b) => order(a) - order(b));
}

/** Puts the card in that place, from wherever it lay, or takes it out again. */
export function move(dispute: Dispute, place: Place, card: string): void {
  const { cards } = dispute;
  const wasHere = cards[place].includes(card);
  if (place === 'top' || cards.top.includes(card)) dispute.phoenix = '';
  // A card that is to be played is also in the hand.
  const emptied: Place[] = place === 'top' ? ['top', 'play', 'hand'] : ['top', place];
  for (const each of emptied) cards[each] = cards[each].filter((other) => other !== card);
  if (!wasHere) cards[place] = inOrder([...cards[place], card]);
}

/** Asks another question about the same cards, and returns the place to fill next. */
export function turnTo(dispute: Dispute, topic: Topic): Place {
  const { cards } = dispute;
  dispute.topic = topic;
  if (topic === 'wish' && !cards.hand.length) cards.hand = [...cards.play];
  if (topic === 'wish') return 'hand';
  return topic === 'beats' && !cards.top.length ? 'top' : 'play';
}

/** The play on the table, unless the question leaves it aside. */
export function topOf({ topic, cards }: Dispute): string[] {
  return topic === 'combination' ? [] : cards.top;
}

/**
 * What the cards do not tell of a Phoenix on the table. Alone: `led`, or the card that it was played on.
 * With two pairs, or at either end of a straight: the two ranks that it can stand for.
 */
export function phoenixChoices(top: string[]): string[] {
  if (!top.includes('phoenix')) return [];
  if (top.length === 1) return ['led', 'mahjong', ...RANKS];
  const places = top.filter((card) => card !== 'phoenix').map((card) => RANKS.indexOf(card[0]));
  const [low, high] = [Math.min(...places), Math.max(...places)];
  if (low < 0 || places.length < 4) return [];
  if (places.length === 4 && low < high && places[1] === low && places[2] === high)
    return [RANKS[low], RANKS[high]];
  const inARow = places.every((place, index) => place === low + index);
  return inARow && low > 0 && high + 1 < RANKS.length ? [RANKS[low - 1], RANKS[high + 1]] : [];
}

export function isPhoenixUnsaid(dispute: Dispute): boolean {
  return !dispute.phoenix && phoenixChoices(topOf(dispute)).length > 0;
}

/** How the Phoenix lies on the table. */
export function phoenixRole({ cards }: Dispute): 'alone' | 'joined' {
  return cards.top.length === 1 ? 'alone' : 'joined';
}

/** What is still to be given before the judge can be asked. */
export function lacking(dispute: Dispute): Place | 'wish' | 'phoenix' | undefined {
  const { topic, cards, wish } = dispute;
  if (topic === 'wish' && !wish) return 'wish';
  const needed: Place[] = topic === 'wish' ? ['hand'] : PLACES[topic];
  return needed.find((place) => !cards[place].length) ?? (isPhoenixUnsaid(dispute) ? 'phoenix' : undefined);
}

export function trickOf(dispute: Dispute): string[] {
  const [top, phoenix] = [topOf(dispute), dispute.phoenix];
  if (!top.length) return [];
  if (!phoenix || phoenix === 'led') return [top.join(' ')];
  return top.length === 1 ? [phoenix, 'phoenix'] : [top.join(' ').replace('phoenix', `phoenix=${phoenix}`)];
}

export function questionOf(dispute: Dispute): object {
  const { topic, cards, wish } = dispute;
  const trick = trickOf(dispute);
  // The answer to a pass says whether the hand has a play that meets the wish.
  if (topic === 'wish') return { game: 'tichu', hand: cards.hand.join(' '), trick, play: 'pass', wish };
  return { game: 'tichu', trick, play: cards.play.join(' ') };
}

/** What the dispute tells of a position. Cards that were to be played are not yet the whole hand. */
export function positionOf(dispute: Dispute): { hand: string; trick: string[]; wish: string } {
  return { hand: dispute.cards.hand.join(' '), trick: trickOf(dispute), wish: dispute.wish };
}

/** A card without its suit, or a special card's name. */
export function shortName(card: string): string {
  const { special, rank = 0 } = tichuFace(card);
  return special ? t('card-special', { card: special }) : rankMark(rank);
}

function onTheWish(dispute: Dispute, answer: TichuAnswer): string {
  const { rank } = tichuFace(dispute.wish);
  if (answer.wish_met) return t('referee-wish-met', { rank });
  if (!answer.meets_wish)
    return t(`referee-wish-free${answer.leads ? '-dog' : answer.legal ? '' : '-lead'}`, { rank });
  const way = answer.leads ? 'dog' : answer.must_bomb ? 'bomb' : 'binds';
  const example = answer.meets_wish.split(' ').map(shortName).join(' ');
  // Only the top of the trick is known, so the wish may have been met under it, or in an earlier trick.
  const isFresh = trickOf(dispute).join(' ').includes('mahjong');
  return [
    t(`referee-wish-${way}`, { rank, example }),
    way === 'binds' && answer.meets_wish.includes(' ') && t('referee-wish-example', { example }),
    answer.bomb_instead && t('referee-wish-or-bomb'),
    !isFresh && t('referee-wish-unless-met', { rank }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function verdictOf(
  dispute: Dispute,
  answer: TichuAnswer,
): { tone: 'yes' | 'no' | 'plain'; text: string } {
  const { error, reason, legal, message = '' } = answer;
  if (error) return { tone: 'no', text: reason === 'impossible_trick' ? t('referee-bad-top') : error };
  if (dispute.topic === 'wish') return { tone: 'plain', text: onTheWish(dispute, answer) };
  return legal ? { tone: 'yes', text: message } : { tone: 'no', text: t('referee-no', { why: message }) };
}
