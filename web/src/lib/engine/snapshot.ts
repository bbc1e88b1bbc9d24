// Python's memory as it is once Hanpan has been imported. Starting from a copy of it is several times quicker.
// It holds nothing of the player's, and is made again whenever it is missing.

/** Where the copy is kept. One that another release or another version of the browser made is never used. */
export interface SnapshotPlace {
  cache: string;
  /** The paths of the engine's files. */
  parts: string;
}

function addressOf({ parts }: SnapshotPlace): string {
  const madeBy = { parts, worker: location.pathname, browser: navigator.userAgent };
  return `snapshot?${new URLSearchParams(madeBy)}`;
}

export async function readSnapshot(place: SnapshotPlace): Promise<ArrayBuffer | undefined> {
  try {
    return await (await caches.match(addressOf(place), { cacheName: place.cache }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** Takes the place of any earlier one. A browser that keeps no files, or has no room, does without. */
export async function keepSnapshot(place: SnapshotPlace, make: () => Uint8Array): Promise<void> {
  if (!globalThis.caches) return;
  try {
    const copy = new Blob([make() as Uint8Array<ArrayBuffer>]);
    await caches.delete(place.cache);
    await (await caches.open(place.cache)).put(addressOf(place), new Response(copy));
  } catch (error) {
    console.warn(error);
  }
}
