// Brings a table's results onto the device.
import { api } from '../../lib/api';
import type { GameSummary, Results } from '../../lib/wire';
import { addGames, savedGame } from './database';
import { shownGame } from './shown';

type Standing = Pick<GameSummary, 'id' | 'game' | 'stage' | 'rounds' | 'practice' | 'occasion'>;

/** Asks only if the device is behind. True if it was. */
export async function keepResults(table: Standing, signal?: AbortSignal): Promise<boolean> {
  const { id, stage, rounds, practice, occasion } = table;
  if (!rounds || occasion) return false;
  const kept = await savedGame(id);
  const isBehind = practice
    ? !!kept?.rounds.length
    : kept?.scored !== rounds || kept.over !== (stage === 'over');
  if (isBehind) await addGames([{ id, ...(await api<Results>(`/tables/${id}/results`, { signal })) }]);
  return isBehind;
}

/** For the table at which the player sits now. */
export function keepPlayed(table: Standing): Promise<boolean> {
  shownGame.value = table.game;
  return keepResults(table);
}
