import { untrack } from 'svelte';
import { motion } from '../../../ui/table/travel';
import type { ParadePlayed, ParadeView } from '../../../lib/wire';
import type { ParadeDriver } from './types';

const TAKING_MS = 750;
const KEPT_MS = 2400;
const COLOUR_MS = 1700;

/** What the table goes on showing briefly, so that players can follow it. Make one while a component starts. */
export class Staging {
  /** Another player's card has joined the line of `before`, and what it takes has not left yet. */
  taking: { before: ParadeView; play: ParadePlayed } | undefined;
  /** The step of the final scoring: 0 for the kept cards, then each colour from 1. */
  reveal: number | undefined;

  // Both are derived, and then moved on by timers: set in an effect, they would appear one redraw too late.
  constructor(driver: () => ParadeDriver) {
    const { view, events } = $derived(driver().frame);
    let lastView: ParadeView | undefined;
    let sawReveal = false;

    this.taking = $derived.by(() => {
      const before = lastView;
      lastView = view;
      const [play, ...others] = events.filter((event) => event.kind === 'played');
      const wasPreviewed = play?.seat === view.seat && !driver().isExample;
      const worthShowing = play?.taken.length && !others.length && !wasPreviewed && untrack(motion);
      return before && worthShowing ? { before, play } : undefined;
    });

    // Later frames of a finished game, as when somebody leaves, neither stop the reveal nor start it again.
    const revealing = $derived.by(() => {
      sawReveal = view.phase === 'over' && (sawReveal || events.some(({ kind }) => kind === 'revealed'));
      return sawReveal;
    });
    this.reveal = $derived(revealing ? 0 : undefined);

    $effect(() => {
      if (!this.taking) return;
      const timer = setTimeout(() => (this.taking = undefined), TAKING_MS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      const step = this.reveal;
      if (step === undefined) return;
      const next = step < untrack(() => view.score.colours.length) ? step + 1 : undefined;
      const timer = setTimeout(() => (this.reveal = next), step ? COLOUR_MS : KEPT_MS);
      return () => clearTimeout(timer);
    });
  }
}
