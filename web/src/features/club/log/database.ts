// Clubs' edits are in IndexedDB, since years of results outgrow localStorage.

import { openDB, type DBSchema } from 'idb';
import type { Edit } from '../../../lib/log/edits';
import { noteWrite } from '../../../lib/storage';
import { upgraded } from './version-1';

interface Schema extends DBSchema {
  /** Only ever added to, so two tabs cannot overwrite each other. */
  batches: { key: number; value: { club: string; edits: Edit[] }; indexes: { club: string } };
}

async function inDatabase<T>(
  work: (database: Awaited<ReturnType<typeof openDB<Schema>>>) => Promise<T>,
): Promise<T> {
  // Opened each time: Safari drops a connection that is kept while the page is in the background.
  const database = await openDB<Schema>('hanpan-clubs', 1, {
    upgrade: (empty) =>
      empty.createObjectStore('batches', { autoIncrement: true }).createIndex('club', 'club'),
  });
  return work(database).finally(() => database.close());
}

/** Of two edits with one id, the one that was saved later. */
export async function loadEdits(club: string): Promise<Edit[]> {
  const batches = await inDatabase((database) => database.getAllFromIndex('batches', 'club', club));
  return upgraded(batches.flatMap(({ edits }) => edits));
}

export async function saveEdits(club: string, edits: Edit[]): Promise<void> {
  await inDatabase((database) => database.add('batches', { club, edits }));
  noteWrite();
}

export async function forgetEdits(id: string): Promise<void> {
  await inDatabase(async (database) => {
    for (const key of await database.getAllKeysFromIndex('batches', 'club', id))
      await database.delete('batches', key);
  });
}
