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
  // A message, since a tab in the background holds its timers back.
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve(part);
    };
  });
}
