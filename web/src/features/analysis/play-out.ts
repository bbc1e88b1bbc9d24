import { playerName } from '../../lib/identity';
import type { Asked } from '../../lib/position';
import { tableOpener } from '../../lib/table/opening';
import { rememberedPace } from '../../lib/table/pace';
import type { PlayOut } from '../../lib/wire';

/** A function that goes on from a position against bots. Make it as a component is made. */
export function playerOut(): (game: string, asked: Asked) => Promise<void> {
  const openTable = tableOpener();
  return (game, asked) => {
    const body: PlayOut = {
      asked: { ...asked },
      name: playerName.value,
      settings: { pace: rememberedPace.value },
    };
    return openTable(`/play-out/${game}`, body);
  };
}
