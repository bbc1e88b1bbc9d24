let waiting = $state(0);
let share = $state<number>();

/** How far the engine's download is, for whoever is waiting for it. */
export const progress = {
  /** From 0 to 1, or undefined if nobody waits for a download. It stays at 1 while the engine starts. */
  get shown(): number | undefined {
    return waiting ? share : undefined;
  },
  set share(value: number | undefined) {
    share = value;
  },
  async waitFor<T>(work: Promise<T>): Promise<T> {
    // Not at once, since an effect may be the caller.
    await Promise.resolve();
    waiting += 1;
    return work.finally(() => (waiting -= 1));
  },
};
