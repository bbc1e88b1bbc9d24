import type { Component } from 'svelte';
import type { Round } from './match';
import type { Pad } from './pad.svelte';
import type { Slot } from './reading';

/** A game's own parts of an open pad. It has one of the two editors. */
export interface PadScreens {
  Board: Component<BoardProps>;
  /** Enters a round in a sheet over the pad. */
  EditorSheet?: Component<EditorSheetProps>;
  /** Enters a round on a page of its own. */
  EditorPage?: Component<EditorPageProps>;
  /** Shown above the chart: more about the latest round. */
  Latest?: Component<{ pad: Pad }>;
}

/** The board shows the totals, and has the buttons that enter a round. */
export interface BoardProps {
  pad: Pad;
  /** Opens the editor on the next round. */
  onenter: (team?: number, draft?: Round) => void;
  onrematch: () => void;
  /** Opens the setup, so that a finished match can go on. */
  onplayon: () => void;
}

interface EditorProps {
  pad: Pad;
  /** What to begin with, in place of the slot's round. */
  draft?: Round;
  onclose: () => void;
  onremove: (slot: Slot) => void;
}

export interface EditorSheetProps extends EditorProps {
  at: Slot;
  /** Whose points are entered first. */
  team?: number;
}

export interface EditorPageProps extends EditorProps {
  /** The saved round to edit, if it is not a new one. */
  at?: Slot;
}
