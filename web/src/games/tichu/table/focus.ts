import type { Draft } from './draft.svelte';
import { PLACES, type Seating } from './seating';

const HAND = '[data-card][tabindex="0"]';

/** Where the keyboard is needed next, as a selector. Never a button that would decide what has not been seen. */
export function focusOn(table: Seating, draft: Draft): string {
  const { phase } = table.view;
  if (table.ended) return '[data-testid=result]';
  if (phase === 'gift' && table.myTurn) return '[data-testid^=gift-]';
  if (phase === 'exchange' && table.myTurn) {
    const empty = PLACES.map((place) => table.seatAt(place))
      .reverse()
      .find((seat) => !draft.placed[seat]);
    if (empty === undefined) return '[data-testid=exchange]';
    if (draft.selected.length) return `[data-testid=slot-${empty}]`;
  }
  return HAND;
}
