import type { BackupPart } from '../../lib/backup';
import { checksum } from '../../lib/backup-checksum';
import { addGames, savedGames } from './database';
import { fileOf, FORMAT, gamesIn } from './file';

export default {
  name: 'progress',
  formats: [FORMAT],
  async save() {
    const games = await savedGames();
    return { count: games.length, files: games.length ? [fileOf(games)] : [] };
  },
  async restore(file) {
    const games = gamesIn(file);
    const before = new Set((await savedGames()).map(checksum));
    await addGames(games);
    const changed = (await savedGames()).filter((game) => !before.has(checksum(game)));
    return { found: games.length, added: changed.length };
  },
  work: async () => (await savedGames()).map(({ id, scored }) => `progress ${id} ${scored}`),
} satisfies BackupPart;
