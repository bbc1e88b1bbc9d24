import { setting } from '../../../lib/setting.svelte';
import type { Draft } from './draft.svelte';
import type { Seating } from './seating';

export const autoPass = setting('auto-pass', false);

/** About as long as a person thinks, and never the same, so that the wait does not show an empty hand. */
function humanDelayMs(): number {
  return 900 + 1100 * (Math.random() + Math.random());
}

/** Passes for a player who asked for it, when the server says that a pass is their only move. */
export function passWhenStuck(table: Seating, draft: Draft): void {
  const stuckOn = $derived.by(() => {
    const { choices, driver, view } = table;
    const stuck = choices && table.myTurn && !choices.why_no_pass && choices.plays.length === 0;
    return stuck && autoPass.value && driver.isLive ? view.trick.at(-1)?.combination.cards.join() : undefined;
  });
  $effect(() => {
    if (!stuckOn) return;
    const timer = setTimeout(() => draft.send({ do: 'pass' }), humanDelayMs());
    return () => clearTimeout(timer);
  });
}
