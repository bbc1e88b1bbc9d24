const TICK_MS = 100;
/** A longer gap between ticks was spent out of sight, and does not count. */
const LONGEST_TICK_MS = 1000;

/** How long something has been shown. Make one while a component starts. */
export class Stopwatch {
  elapsed: number;

  /** It goes back to 0 whenever what `shown` reads changes, and runs while `isRunning` and the page is in sight. */
  constructor(shown: () => unknown, isRunning: () => boolean) {
    this.elapsed = $derived((shown(), 0));
    const running = $derived(isRunning());
    $effect(() => {
      if (!running) return;
      let before = Date.now();
      const timer = setInterval(() => {
        const now = Date.now();
        if (!document.hidden) this.elapsed += Math.min(Math.abs(now - before), LONGEST_TICK_MS);
        before = now;
      }, TICK_MS);
      return () => clearInterval(timer);
    });
  }
}
