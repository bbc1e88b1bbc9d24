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

const entriesOf = (id: string, start = 0) => IDBKeyRange.bound([id, start], [id, Infinity]);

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
  read: (id: string, start: number) => using((database) => database.getAll('entries', entriesOf(id, start))),
  relist: (listing: Listing) =>
    using(async (database) => {
      const { store, done } = database.transaction('tables', 'readwrite');
      const write = async () =>
        ((await store.get(listing.id))?.length ?? 0) > listing.length || store.put(listing);
      await Promise.all([write(), done]);
    }),
  summaries: (ids: string[]) =>
    using(async (database) => {
      const listings = await Promise.all(ids.map((id) => database.get('tables', id)));
      return listings.flatMap((listing) => listing?.summary ?? []);
    }),
  textsBetween: (kind: string, first: string, last: string) =>
    using((database) => database.getAll('texts', IDBKeyRange.bound([kind, first], [kind, last]))),
  getText: (kind: string, id: string) => using((database) => database.get('texts', [kind, id])),
  putText: (kind: string, id: string, body: string) =>
    using(async (database) => {
      const { store, done } = database.transaction('texts', 'readwrite');
      const write = async () => (await store.get([kind, id])) ?? store.put(body, [kind, id]).then(() => body);
      return (await Promise.all([write(), done]))[0];
    }),
};

export interface StoredTable {
  listing: Listing;
  entries: string[];
}

/** For the backup. It leaves out the reviews, which are large and can be made again. */
export const gameArchive = {
  read: () =>
    using(async (database) => {
      const all = database.transaction(['tables', 'entries', 'texts']);
      const tables: StoredTable[] = [];
      for (const listing of await all.objectStore('tables').getAll()) {
        if (listing.hidden) continue;
        tables.push({ listing, entries: await all.objectStore('entries').getAll(entriesOf(listing.id)) });
      }
      const texts: [kind: string, id: string, body: string][] = [];
      for (const key of await all.objectStore('texts').getAllKeys()) {
        if (key[0] !== 'reviews') texts.push([...key, (await all.objectStore('texts').get(key))!]);
      }
      return { tables, texts };
    }),
  /** Adds the entries that the table's log lacks, unless the two logs have gone different ways. */
  add: ({ listing, entries }: StoredTable) =>
    using(async (database) => {
      const change = database.transaction(['tables', 'entries'], 'readwrite');
      const write = async () => {
        const log = change.objectStore('entries');
        const here = await log.getAll(entriesOf(listing.id));
        if (here.slice(0, entries.length).some((body, number) => body !== entries[number])) return 'differs';
        if (here.length >= entries.length) return 'known';
        await Promise.all([
          change.objectStore('tables').put(listing),
          ...entries
            .slice(here.length)
            .map((body, place) => log.add(body, [listing.id, here.length + place])),
        ]);
        return 'added';
      };
      return (await Promise.all([write(), change.done]))[0];
    }),
};

export async function storedGames(): Promise<GameSummary[]> {
  const listings = await using((database) => database.getAll('tables'));
  return listings.flatMap(({ hidden, summary }) => (hidden ? [] : summary));
}
