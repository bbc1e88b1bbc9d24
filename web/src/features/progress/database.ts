import type { DBSchema } from 'idb';
import { indexedDatabase } from '../../lib/indexed-database';
import { openPuzzles } from './schedule';
import { merged, type SavedGame } from './saved';

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame };
}

const using = indexedDatabase<Schema>('hanpan.progress', (fresh) => {
  fresh.createObjectStore('games', { keyPath: 'id' });
});

export const savedGames = () => using((all) => all.getAll('games'));
export const savedGame = (id: string) => using((all) => all.get('games', id));

type Change = (kept: SavedGame | undefined) => SavedGame | undefined;

/** All or nothing, and from what is stored at that moment, since another tab may write too. */
function change(changes: [id: string, Change][]): Promise<unknown> {
  return using((all) => {
    const { store, done } = all.transaction('games', 'readwrite');
    const write = async () => {
      for (const [id, make] of changes) {
        const game = make(await store.get(id));
        if (game && !openPuzzles([game]).length) delete game.record;
        if (game) await store.put(game);
      }
    };
    return Promise.all([write(), done]);
  });
}

export function addGames(games: SavedGame[]): Promise<unknown> {
  return change(games.map((game) => [game.id, (kept) => merged(kept, game)]));
}

export function editGame(id: string, edit: (game: SavedGame) => void): Promise<unknown> {
  const edited: Change = (kept) => {
    if (kept) edit(kept);
    return kept;
  };
  return change([[id, edited]]);
}
