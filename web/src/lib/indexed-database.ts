import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** A function that does some work on the IndexedDB database of this name. `create` makes its stores. */
export function indexedDatabase<Schema extends DBSchema>(
  name: string,
  create: (fresh: IDBPDatabase<Schema>) => void,
) {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;

  function open(): Promise<IDBPDatabase<Schema>> {
    return (opening ??= openDB<Schema>(name, 1, { upgrade: create, blocking: forget, terminated: forget }));
  }

  function forget(): void {
    opening?.then((opened) => opened.close()).catch(() => {});
    opening = undefined;
  }

  // Safari drops a page's connection while the phone is locked, so a failure is tried again on a new one.
  return async <T>(work: (opened: IDBPDatabase<Schema>) => Promise<T>): Promise<T> => {
    try {
      return await work(await open());
    } catch (error) {
      if ((error as Error).name === 'ConstraintError') throw error;
      forget();
      return work(await open());
    }
  };
}
