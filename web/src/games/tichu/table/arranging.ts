import { Arrangement } from '../../../lib/table/arrangement.svelte';
import { TICHU_SUITS, tichuFace } from '../cards/notation';
import type { Seating } from './seating';

/** The special cards come after the suits. */
function suitPlace(card: string): number {
  const { suit } = tichuFace(card);
  return suit ? TICHU_SUITS.indexOf(suit) : TICHU_SUITS.length;
}

export function arrangement(table: Seating): Arrangement {
  const holding = () => {
    const { hand, log } = table.view;
    return { hand, isLive: table.driver.isLive, deal: log.find((event) => event.kind === 'dealt')?.round };
  };
  return new Arrangement(holding, { name: 'tichu-sort', usual: 'rank', other: suitPlace });
}
