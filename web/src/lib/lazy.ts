/** A part of the client that is downloaded only when a page needs it. */
export interface Lazy<T> {
  load(): Promise<T>;
  /** The part, for a page whose route has loaded it in `prepare`. Throws if it is not loaded. */
  readonly value: T;
}

export function lazy<T>(download: () => Promise<T>): Lazy<T> {
  let loaded: T | undefined;
  return {
    load: async () => (loaded ??= await download()),
    get value() {
      if (loaded === undefined) throw new Error('A part was used before it was loaded');
      return loaded;
    },
  };
}

/** Hands a part on a moment later, so that loading a part and drawing a page are not one long task. */
export function inOwnTask<T>(part: T): Promise<T> {
  return new Promise((resolve) => setTimeout(resolve, 0, part));
}
