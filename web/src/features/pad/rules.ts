import { GAME_SPECS, gameSpec } from '../../games';
import type { PadRules } from '../../lib/pad/match';

/** Recent names and imported files cross games, so every page of the pad loads every game's rules. */
export function loadPadRules(): Promise<PadRules[]> {
  return Promise.all(GAME_SPECS.map((spec) => spec.padRules.load()));
}

export const padRules = (game: string): PadRules => gameSpec(game).padRules.value;
