import { address } from '../router.svelte';

/** The page of each wait. Whoever has gone to another is no longer waiting. */
const waiting = $state<string[]>([]);
let share = $state<number>();

/** How far the engine's download is, for whoever is waiting for it. */
export const progress = {
  /** From 0 to 1, or undefined if nobody waits for a download. It stays at 1 while the engine starts. */
  get shown(): number | undefined {
    return waiting.includes(address.path) ? share : undefined;
  },
  set share(value: number | undefined) {
    share = value;
  },
  async waitFor<T>(work: Promise<T>): Promise<T> {
    // Not at once, since an effect may be the caller.
    await Promise.resolve();
    const { path } = address;
    waiting.push(path);
    return work.finally(() => waiting.splice(waiting.indexOf(path), 1));
  },
};
