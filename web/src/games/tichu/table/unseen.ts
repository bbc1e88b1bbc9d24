import type { Unseen } from '../../../lib/game';
import type { TichuView } from '../../../lib/wire';
import { cardName } from '../../../lib/words.svelte';
import { rankMark, TICHU_SUITS, tichuFace } from '../cards/notation';

type Known = Pick<TichuView, 'seat' | 'hand' | 'given' | 'taken' | 'trick' | 'log'>;

const KINDS = ['dog', 'mahjong', ...'23456789TJQKA', 'phoenix', 'dragon'];
/** To the seats after this one, as they sit. */
const ARROWS = ['', '→', '↑', '←'];

/** Who holds a card, where the seat knows: it gave them the card, or they had the first lead. */
function holders({ seat, given, log }: Known): Map<string, number> {
  const leaders = log.flatMap((event) => (event.kind === 'exchanged' ? [event.leader] : []));
  return new Map([
    ...given.map((card, step) => [card, ((seat ?? 0) + step + 1) % 4] as const),
    ...leaders.map((leader) => ['mahjong', leader] as const),
  ]);
}

/** Each kind of card, from low to high. */
export function unseen(view: Known): Unseen[] {
  const onTable = view.trick.flatMap(({ combination }) => combination.cards);
  const seen = new Set([...view.hand, ...view.taken.flat(), ...onTable]);
  const known = holders(view);
  return KINDS.map((kind) => {
    const { special, rank = 0 } = tichuFace(kind);
    const left = (special ? [kind] : TICHU_SUITS.map((suit) => kind + suit)).filter(
      (card) => !seen.has(card),
    );
    const held = left
      .flatMap((card) => known.get(card) ?? [])
      .map((seat) => ({ seat, arrow: ARROWS[(seat - (view.seat ?? 0) + 4) % 4] }));
    const name = cardName(kind);
    const count = left.length - held.length;
    return special ? { kind, name, count, held, face: 'card' } : { kind: rankMark(rank), name, count, held };
  });
}
