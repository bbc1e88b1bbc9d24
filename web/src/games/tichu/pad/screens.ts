import type { PadScreens } from '../../../lib/pad/screens';
import Board from './Board.svelte';
import RoundSheet from './RoundSheet.svelte';

export const PAD_SCREENS: PadScreens = { Board, EditorSheet: RoundSheet };
