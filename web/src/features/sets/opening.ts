import { playerName } from '../../lib/identity';
import { tableOpener } from '../../lib/table/opening';
import { rememberedPace } from '../../lib/table/pace';
import type { PlayDeal } from '../../lib/wire';

/** A function that goes to the player's next deal of a set. Make it as a component is made. */
export function dealOpener(how?: { replace: boolean }): (id: string, who?: PlayDeal) => Promise<void> {
  const openTable = tableOpener();
  return (id, who) =>
    openTable(`/sets/${id}/table`, { name: playerName.value, pace: rememberedPace.value, ...who }, how);
}
