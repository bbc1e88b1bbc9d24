// Parade's keyboard shortcuts, and the gestures that are listed with them.
import type { Arrangement } from '../../../lib/table/arrangement.svelte';
import { cardButton } from '../../../ui/table/hand-gestures';
import { press, type Shortcut } from '../../../ui/table/keys';

export function controls(hand: Arrangement, openLog: () => void) {
  function tap(key: string) {
    const button = cardButton(hand.cards[Number(key) - 1]);
    button?.focus();
    button?.click();
  }

  const shortcuts: Shortcut[] = [
    { keys: [...'12345'], shown: ['1–5'], does: 'parade-key-card', run: tap },
    { keys: ['P'], does: 'parade-key-confirm', run: press('play', 'keep') },
    { keys: ['S'], does: 'table-key-sort', run: () => hand.sort(hand.nextSort) },
    { keys: ['L'], does: 'table-key-log', run: openLog },
  ];
  return { shortcuts, gestures: ['parade-gesture-drag', 'parade-gesture-ahead'] };
}
