import { pageShown } from './router.svelte';

/**
 * Runs one action at a time. An action that returns a promise is under way until that settles, and one
 * that opens another page until that page shows. Meanwhile `run` does nothing.
 *
 * Every Button has one, so its `onclick` need only return its promise. Make your own for a form's
 * `onsubmit`, or for several controls that start the same thing.
 */
export class Once {
  #running = $state(false);

  get running(): boolean {
    return this.#running;
  }

  async run(action: () => unknown): Promise<void> {
    if (this.#running) return;
    const result = action();
    if (!(result instanceof Promise) && !pageShown()) return;
    this.#running = true;
    try {
      await result;
      await pageShown();
    } finally {
      this.#running = false;
    }
  }
}
