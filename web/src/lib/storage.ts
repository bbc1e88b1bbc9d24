/** One value in the browser's storage, saved as `{"v": version, "data": value}` under `hanpan.NAME`. */
export interface Stored<T> {
  /** The saved value; the fallback if there is none, or it is damaged or of another version. */
  get(): T;
  /** False if the browser would not keep it. The value then lasts until the page is closed. */
  set(value: T): boolean;
  remove(): void;
}

const unsaved = new Map<string, string>();

function read(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** `upgrade` turns the data of an older version into the present form. */
export function stored<T>(
  name: string,
  version: number,
  fallback: T,
  upgrade?: (data: unknown, from: number) => T,
): Stored<T> {
  const key = `hanpan.${name}`;
  return {
    get() {
      try {
        const saved = JSON.parse(read(key) ?? '');
        if (saved.v === version && 'data' in saved) return saved.data;
        if (saved.v < version && upgrade) return upgrade(saved.data, saved.v);
      } catch {
        // Nothing is saved, or what is saved is damaged.
      }
      return structuredClone(fallback);
    },
    set(data) {
      const text = JSON.stringify({ v: version, data });
      try {
        localStorage.setItem(key, text);
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, text);
        return false;
      }
    },
    remove() {
      unsaved.delete(key);
      try {
        localStorage.removeItem(key);
      } catch {
        // Storage is turned off, so there is nothing to remove.
      }
    },
  };
}

/** A value that lasts as long as the browser's tab. Where the browser keeps nothing, it is not kept. */
export function inTab<T>(name: string) {
  const key = `hanpan.${name}`;
  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(sessionStorage);
    } catch {
      return undefined;
    }
  }
  return {
    get: () => attempt((storage): T | undefined => JSON.parse(storage.getItem(key) ?? '')),
    set(value: T): void {
      const text = JSON.stringify(value);
      attempt((storage) => storage.setItem(key, text));
    },
    remove: () => attempt((storage) => storage.removeItem(key)),
  };
}
