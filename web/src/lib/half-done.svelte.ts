import { untrack } from 'svelte';
import { address } from './router.svelte';
import { inTab } from './storage';

export interface HalfDone<T> {
  /** Read it, assign it, bind it, or change it in place. It must be plain JSON. */
  value: T;
  /** Back to `blank()`. Call it once the work is saved or given up, even if the component goes at once. */
  clear(): void;
}

/**
 * State that outlasts a reload, and leaving the page and coming back. Call it as a component is made:
 *
 *     const entry = halfDone('entry', () => ({ points: 0 }), () => `round ${round}`);
 *
 * It is kept for this page's path under `name`, until the browser's tab is closed. Change the name if the
 * value's form changes; with no name, nothing is kept.
 * `about` says what the work belongs to: when that differs, it starts blank again. For what should
 * outlast only Back and reload, and not a new visit, pass the router's `thisVisit`.
 */
export function halfDone<T>(
  name: string | null,
  blank: () => T,
  about: () => string = () => '',
): HalfDone<T> {
  const saved =
    name === null ? undefined : inTab<{ about: string; value: T }>(`${untrack(() => address.path)} ${name}`);
  const subject = $derived(about());
  const held = $derived.by(() => {
    const before = saved?.get();
    const fresh = $state({ value: before?.about === subject ? before.value : untrack(blank) });
    void subject;
    return fresh;
  });

  const save = () => saved?.set({ about: subject, value: held.value });
  $effect(save);

  return {
    get value() {
      return held.value;
    },
    set value(next) {
      held.value = next;
      untrack(save);
    },
    clear() {
      untrack(() => (held.value = blank()));
      saved?.remove();
    },
  };
}
