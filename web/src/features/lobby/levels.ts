import type { Declaration, Level } from '../../lib/declaration';
import { setting } from '../../lib/setting.svelte';

export interface ChosenBot {
  level: Level;
  /** The server's name for somebody's own bot. `level` then moves only where that fails. */
  own_bot: string | null;
}

/** The random bot is for people who write bots, and no fun to play against. */
export function offeredLevels({ levels }: Declaration): Level[] {
  return levels.filter((level) => level !== 'random');
}

/** The level that this browser last chose for its bots. */
export function rememberedLevel(game: Declaration) {
  return setting<Level>('bot-level', game.usual_level);
}
