// Python's memory as it is once Hanpan has been imported. Starting from a copy of it is several times quicker.
// It holds nothing of the player's, and is made again whenever it is missing.
//
// Half of that memory is zeros, which cost nothing until they are written. So what is kept is Pyodide's header,
// a byte for each block that says whether it has anything else, and then only those blocks.

const BLOCK = 2 ** 16;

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

function blocksOf(memory: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const block = (_: unknown, at: number) => memory.subarray(at * BLOCK, (at + 1) * BLOCK);
  return Array.from({ length: memory.length / BLOCK }, block) as Uint8Array<ArrayBuffer>[];
}

function isUsed({ buffer, byteOffset }: Uint8Array): boolean {
  const words = new Int32Array(buffer, byteOffset, BLOCK / 4);
  for (let at = 0; at < words.length; at++) if (words[at]) return true;
  return false;
}

/** Pyodide's part of a snapshot, whose second word is its length. Pyodide takes it for one with no memory. */
export function headerOf(snapshot: ArrayBufferLike): Uint8Array<ArrayBuffer> {
  return new Uint8Array(snapshot, 0, new Uint32Array(snapshot, 0, 2)[1]).slice();
}

function packed(snapshot: Uint8Array): Blob {
  const header = headerOf(snapshot.buffer);
  const blocks = blocksOf(snapshot.subarray(header.length));
  const used = Uint8Array.from(blocks, (block) => Number(isUsed(block)));
  return new Blob([header, used, ...blocks.filter((_, at) => used[at])]);
}

/** Writes a kept snapshot into the memory of a Python that has not started. Throws if it does not fit. */
export function writeSnapshot(snapshot: ArrayBuffer, memory: Uint8Array): void {
  const [blocks, start] = [blocksOf(memory), headerOf(snapshot).length];
  const used = new Uint8Array(snapshot, start, blocks.length);
  let from = start + used.length;
  for (const [at, block] of blocks.entries()) {
    if (used[at]) block.set(new Uint8Array(snapshot, from, BLOCK));
    else if (isUsed(block)) block.fill(0);
    from += used[at] * BLOCK;
  }
  if (from !== snapshot.byteLength) throw new Error('The snapshot is of another memory');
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
    const copy = packed(make());
    await caches.delete(place.cache);
    await (await caches.open(place.cache)).put(addressOf(place), new Response(copy));
  } catch (error) {
    console.warn(error);
  }
}
