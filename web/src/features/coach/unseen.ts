import { paradeFace, PARADE_COLOURS, tichuFace, TICHU_SUITS } from '../../lib/notation';
import type { ParadeView, TichuView } from '../../lib/wire';

/** How many cards of a kind are unseen. `kind` is a special card's name, or what is printed on the card. */
export interface Tally {
  kind: string;
  count: number;
}

const HIGH_RANKS = { A: 14, K: 13, Q: 12, J: 11 };
const TRACKED_VALUES = [10, 9, 8, 7, 0];

/** The high cards that are neither in this hand nor played. */
export function unseenInTichu({ hand, log }: Pick<TichuView, 'hand' | 'log'>): Tally[] {
  const seen = [...hand, ...log.flatMap((event) => (event.kind === 'played' ? event.combination.cards : []))];
  return [
    ...['dragon', 'phoenix'].map((kind) => ({ kind, count: Number(!seen.includes(kind)) })),
    ...Object.entries(HIGH_RANKS).map(([kind, rank]) => ({
      kind,
      count: TICHU_SUITS.length - seen.filter((card) => tichuFace(card).rank === rank).length,
    })),
  ];
}

/** The high cards and the zeros, which are the safest to play. */
export function unseenInParade(view: Pick<ParadeView, 'hand' | 'line' | 'collections'>): Tally[] {
  const seen = [...view.hand, ...view.line, ...view.collections.flat()];
  return TRACKED_VALUES.map((value) => ({
    kind: String(value),
    count: PARADE_COLOURS.length - seen.filter((card) => paradeFace(card).value === value).length,
  }));
}
