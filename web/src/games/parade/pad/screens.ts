import type { PadScreens } from '../../../lib/pad/screens';
import Board from './Board.svelte';
import Entry from './Entry.svelte';
import LastGame from './LastGame.svelte';

export const PAD_SCREENS: PadScreens = { Board, EditorPage: Entry, Latest: LastGame };
