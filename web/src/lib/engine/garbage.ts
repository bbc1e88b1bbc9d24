/**
 * Brings on a collection in this thread. A browser puts that off while it has memory to spare, and by then a
 * page that also holds Python may be the largest on the phone, and the first to be closed. A large new buffer
 * makes it look, and takes no memory itself, since nothing is written to it.
 */
export function collectGarbage(): void {
  try {
    new ArrayBuffer(2 ** 27);
  } catch {
    // Where there is no room for it, the browser has collected already.
  }
}

/** A function to call after each piece of work, which collects after so many of them. */
export function collectorEvery(pieces: number): () => void {
  let done = 0;
  return () => {
    if (++done % pieces === 0) setTimeout(collectGarbage);
  };
}
