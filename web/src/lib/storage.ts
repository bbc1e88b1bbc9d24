/** One value in the browser's storage, saved as `{"v": version, "data": value}` under `hanpan.NAME`. */
export interface Stored<T> {
  /** The saved value; the fallback if there is none, or it is damaged or of another version. */
  get(): T;
  /** False if the browser would not keep it, or has a later version. It then lasts until the page is closed. */
  set(value: T): boolean;
  remove(): void;
}

export interface Saved {
  v: number;
  data: unknown;
}

const PREFIX = 'hanpan.';
const unsaved = new Map<string, string>();

/** Called when something is written to the browser's storage. */
export const storageWatchers = new Set<() => void>();
export const noteWrite = () => storageWatchers.forEach((watch) => watch());

function parsed(text: string | null): Saved | undefined {
  try {
    const saved = JSON.parse(text ?? '');
    return 'data' in saved ? saved : undefined;
  } catch {
    return undefined;
  }
}

function read(key: string): Saved | undefined {
  try {
    return parsed(unsaved.get(key) ?? localStorage.getItem(key));
  } catch {
    return undefined;
  }
}

/** Every value, by its name. */
export function savedValues(): Record<string, Saved> {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)));
  } catch {
    // Storage is turned off.
  }
  const values = keys.map((key) => [key.slice(PREFIX.length), read(key)]);
  return Object.fromEntries(values.filter(([, saved]) => saved));
}

export function stored<T>(name: string, version: number, fallback: T): Stored<T> {
  const key = PREFIX + name;
  // A later release wrote it: in another tab, or as another copy of the site on the same host.
  const isLater = () => (parsed(localStorage.getItem(key))?.v ?? 0) > version;
  return {
    get() {
      const saved = read(key);
      return saved?.v === version ? (saved.data as T) : structuredClone(fallback);
    },
    set(data) {
      const text = JSON.stringify({ v: version, data });
      unsaved.set(key, text);
      noteWrite();
      try {
        if (isLater()) return false;
        localStorage.setItem(key, text);
        unsaved.delete(key);
        return true;
      } catch {
        return false;
      }
    },
    remove() {
      unsaved.delete(key);
      noteWrite();
      try {
        if (!isLater()) localStorage.removeItem(key);
      } catch {
        // Storage is turned off, so there is nothing to remove.
      }
    },
  };
}

/** A value that lasts as long as the browser's tab. Where the browser keeps nothing, it is not kept. */
export function inTab<T>(name: string) {
  const key = PREFIX + name;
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
