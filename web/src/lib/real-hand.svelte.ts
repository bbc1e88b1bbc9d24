import { halfDone } from './half-done.svelte';
import { closeOnBack } from './router.svelte';
import { toast } from './toast.svelte';
import { t } from './words.svelte';

/**
 * What a player has tapped into "What can I play?". It outlasts a reload. `filling` is the place into which
 * cards are being tapped, and Back leaves it once `isReady`. Call it as a component is made.
 */
export function realHand<Held extends { filling: string | null }>(
  blank: () => Held,
  isReady: (held: Held) => boolean,
) {
  const kept = halfDone('hand', blank);
  const canLeave = $derived(kept.value.filling !== null && isReady(kept.value));
  $effect(() => (canLeave ? closeOnBack(() => (kept.value.filling = null)) : undefined));

  /** Makes a change, says so, and offers to undo it. */
  function undoably(said: string, change: () => void): void {
    const before = $state.snapshot(kept.value) as Held;
    change();
    toast(said, { action: { label: t('hand-undo'), run: () => (kept.value = before) } });
  }

  return { kept, undoably, renew: () => undoably(t('hand-renewed'), () => (kept.value = blank())) };
}
