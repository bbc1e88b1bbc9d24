// The clubs that this browser keeps. Their edits are in IndexedDB, since years of results outgrow localStorage.

import { openDB, type DBSchema } from 'idb';
import type { Edit } from '../../../lib/pad/log';
import { stored } from '../../../lib/storage';

export const ROLES = ['organiser', 'members', 'public'] as const;
export type Role = (typeof ROLES)[number];

export interface SavedClub {
  id: string;
  /** For the list, which does not read the edits. */
  name: string;
  role: Role;
  /** The keys of the links that this phone knows, once the club is shared. */
  links?: Partial<Record<Role, string>>;
  /** The organiser's next key, while it is not known whether the server has taken it. */
  nextKey?: string;
  /** This phone's link has been replaced. */
  shutOut?: boolean;
  /** The secret from which the tables' pads get their ids. */
  pads?: string | null;
}

const list = stored<Record<string, SavedClub>>('clubs', 1, {});

export const savedClubs = () => Object.values(list.get());
export const savedClub = (id: string) => savedClubs().find((club) => club.id === id);
export const saveClub = (club: SavedClub) => list.set({ ...list.get(), [club.id]: club });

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

export async function loadEdits(club: string): Promise<Edit[]> {
  const batches = await inDatabase((database) => database.getAllFromIndex('batches', 'club', club));
  return [...new Map(batches.flatMap(({ edits }) => edits).map((edit) => [edit.id, edit])).values()];
}

export async function saveEdits(club: string, edits: Edit[]): Promise<void> {
  await inDatabase((database) => database.add('batches', { club, edits }));
}

export async function forgetClub(id: string): Promise<void> {
  list.set(Object.fromEntries(savedClubs().flatMap((club) => (club.id === id ? [] : [[club.id, club]]))));
  await inDatabase(async (database) => {
    for (const key of await database.getAllKeysFromIndex('batches', 'club', id))
      await database.delete('batches', key);
  });
}
