import { untrack } from 'svelte';
import { motion } from '../ui/table/travel';
import type { ParadePlayed, ParadeView } from '../ui/wire';
import type { ParadeDriver } from './types';

const TAKING_MS = 750;
const KEPT_MS = 2400;
const COLOUR_MS = 1700;

/** The moments that a table lingers on, though the game is already past them. Make one while a component starts. */
export class Staging {
  /** Another player's card has joined the line of `before`, and what it takes has not left yet. */
  taking = $state.raw<{ before: ParadeView; play: ParadePlayed }>();
  /** The step of the final scoring: 0 for the kept cards, then each colour from 1. */
  reveal = $state<number>();

  constructor(frame: () => ParadeDriver['frame']) {
    const current = $derived(frame());
    let before: ParadeView | undefined;

    $effect.pre(() => {
      const { view, events } = current;
      untrack(() => {
        const [play, ...others] = events.filter((event) => event.kind === 'played');
        const worthShowing = play?.taken.length && !others.length && play.seat !== view.seat && motion();
        this.taking = before && worthShowing ? { before, play } : undefined;
        if (events.some((event) => event.kind === 'revealed')) this.reveal = 0;
        else if (view.phase !== 'over') this.reveal = undefined;
        before = view;
      });
    });

    $effect(() => {
      if (!this.taking) return;
      const timer = setTimeout(() => (this.taking = undefined), TAKING_MS);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      const step = this.reveal;
      if (step === undefined) return;
      const next = step < untrack(() => current.view.score.colours.length) ? step + 1 : undefined;
      const timer = setTimeout(() => (this.reveal = next), step ? COLOUR_MS : KEPT_MS);
      return () => clearTimeout(timer);
    });
  }
}
