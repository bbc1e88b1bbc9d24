// Card points from the cards themselves.

import { Refused } from '../../../lib/refused';
import { sum } from '../../../lib/values';
import { TICHU_SUITS } from '../cards/notation';
import { CARD_POINTS } from './scoring';

const ofRank = (rank: string, points: number) => TICHU_SUITS.map((suit) => [rank + suit, points]);

/** The only cards that count. */
export const WORTH: Record<string, number> = Object.fromEntries([
  ...ofRank('5', 5),
  ...ofRank('T', 10),
  ...ofRank('K', 10),
  ['dragon', 25],
  ['phoenix', -25],
]);

/** The counting team's tricks, and what the player left with cards has to give up. */
export const PILES = ['tricks', 'last-hand', 'last-tricks'] as const;
export type Pile = (typeof PILES)[number];

export interface Count {
  team: number;
  /** Each card's pile. A card in none is in the other team's tricks. */
  piles: Record<string, Pile | undefined>;
  first: number | null;
  last: number | null;
}

export function cardsIn({ piles }: Count, pile: Pile): string[] {
  return Object.keys(WORTH).filter((card) => piles[card] === pile);
}

export function pilePoints(count: Count, pile: Pile): number {
  return sum(cardsIn(count, pile).map((card) => WORTH[card]));
}

/** The last player's hand goes to the opponents, and their tricks to whoever went out first. */
export function teamTaking({ team, first, last }: Count, pile: Pile): number | undefined {
  if (pile === 'tricks') return team;
  if (pile === 'last-hand') return last === null ? undefined : 1 - (last % 2);
  return first === null ? undefined : first % 2;
}

/** Both teams' card points, or what must be said before they can be known. */
export function countPoints(count: Count): number[] | Refused {
  if (count.first !== null && count.first === count.last) return new Refused('pad_first_is_last');
  const piles = PILES.filter((pile) => cardsIn(count, pile).length);
  const stray = piles.find((pile) => teamTaking(count, pile) === undefined);
  if (stray) return new Refused(stray === 'last-hand' ? 'pad_last_needed' : 'pad_first_needed');
  const taken = piles.filter((pile) => teamTaking(count, pile) === count.team);
  const points = sum(taken.map((pile) => pilePoints(count, pile)));
  return [0, 1].map((team) => (team === count.team ? points : CARD_POINTS.all - points));
}
