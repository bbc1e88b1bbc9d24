import type { Unseen } from '../../../lib/game';
import type { TichuView } from '../../../lib/wire';
import { TICHU_SUITS, tichuFace } from '../cards/notation';

const HIGH_RANKS = { A: 14, K: 13, Q: 12, J: 11 };

/** The high cards that are neither in this hand nor played. */
export function unseen({ hand, log }: Pick<TichuView, 'hand' | 'log'>): Unseen[] {
  const seen = [...hand, ...log.flatMap((event) => (event.kind === 'played' ? event.combination.cards : []))];
  return [
    ...['dragon', 'phoenix'].map((kind) => ({ kind, count: Number(!seen.includes(kind)), unique: true })),
    ...Object.entries(HIGH_RANKS).map(([kind, rank]) => ({
      kind,
      count: TICHU_SUITS.length - seen.filter((card) => tichuFace(card).rank === rank).length,
    })),
  ];
}
