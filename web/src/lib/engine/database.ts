// The games that this browser has played by itself. This is a stored format.
// A table is a log that only grows. An entry's table and number are its key, so two tabs cannot both write it.
import type { DBSchema } from 'idb';
import { indexedDatabase } from '../indexed-database';
import type { GameSummary } from '../wire';

/** `hanpan/browser/storage.py` makes it. */
interface Listing {
  id: string;
  /** How many entries it follows from. */
  length: number;
  hidden: boolean;
  summary: GameSummary;
}

interface Schema extends DBSchema {
  entries: { key: [table: string, number: number]; value: string };
  tables: { key: string; value: Listing };
  texts: { key: [kind: string, id: string]; value: string };
}

const using = indexedDatabase<Schema>('hanpan.games', (database) => {
  database.createObjectStore('entries');
  database.createObjectStore('tables', { keyPath: 'id' });
  database.createObjectStore('texts');
});

/** What the engine may ask. Each resolves once its transaction has been committed. */
export const operations = {
  create: (listing: Listing, bodies: string[]) =>
    using(async (database) => {
      const change = database.transaction(['tables', 'entries'], 'readwrite');
      await Promise.all([
        change.objectStore('tables').add(listing),
        ...bodies.map((body, number) => change.objectStore('entries').add(body, [listing.id, number])),
        change.done,
      ]);
    }),
  append: (id: string, number: number, body: string) =>
    using((database) => database.add('entries', body, [id, number])),
  read: (id: string, start: number) =>
    using((database) => database.getAll('entries', IDBKeyRange.bound([id, start], [id, Infinity]))),
  relist: (listing: Listing) =>
    using(async (database) => {
      const { store, done } = database.transaction('tables', 'readwrite');
      const write = async () =>
        ((await store.get(listing.id))?.length ?? 0) > listing.length || store.put(listing);
      await Promise.all([write(), done]);
    }),
  getText: (kind: string, id: string) => using((database) => database.get('texts', [kind, id])),
  putText: (kind: string, id: string, body: string) =>
    using(async (database) => {
      const { store, done } = database.transaction('texts', 'readwrite');
      const write = async () => (await store.get([kind, id])) ?? store.put(body, [kind, id]).then(() => body);
      return (await Promise.all([write(), done]))[0];
    }),
};

export async function storedGames(): Promise<GameSummary[]> {
  const listings = await using((database) => database.getAll('tables'));
  return listings.flatMap(({ hidden, summary }) => (hidden ? [] : summary));
}
