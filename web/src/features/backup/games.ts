// The games that this browser has played by itself, with their deals and the uploaded files.
import type { BackupPart } from '../../lib/backup';
import { gameArchive, operations, storedGames, type StoredTable } from '../../lib/engine/database';
import { t } from '../../lib/words.svelte';
import { checksum, dataIn, fileOf } from '../../lib/backup-checksum';

const FORMAT = 'hanpan-games';

type Archive = Awaited<ReturnType<typeof gameArchive.read>>;

/** The id follows from the moves, so that restoring again finds this copy. */
function asAnotherTable({ listing, entries }: StoredTable): StoredTable {
  const id = listing.id.slice(0, 10) + checksum(entries);
  return { listing: { ...listing, id, summary: { ...listing.summary, id } }, entries };
}

export default {
  name: 'games',
  formats: [FORMAT],
  async save() {
    const archive = await gameArchive.read();
    const isEmpty = !archive.tables.length && !archive.texts.length;
    return { count: archive.tables.length, files: isEmpty ? [] : [fileOf(FORMAT, archive)] };
  },
  async restore(file) {
    const { tables, texts } = dataIn<Archive>(file);
    let [added, count] = [0, 0];
    for (const table of tables) {
      let outcome = await gameArchive.add(table);
      if (outcome === 'differs') {
        outcome = await gameArchive.add(asAnotherTable(table));
        if (outcome === 'added') count += 1;
      }
      if (outcome === 'added') added += 1;
    }
    for (const [kind, id, body] of texts) await operations.putText(kind, id, body);
    const notes = count ? [{ text: () => t('backup-games-differ', { count }) }] : [];
    return { found: tables.length, added, notes };
  },
  work: async () =>
    (await storedGames()).filter(({ rounds }) => rounds).map(({ id, rounds }) => `${id} ${rounds}`),
} satisfies BackupPart;
