/** The page gets its turn again after this long. */
const SLICE_MS = 12;

/** `items.map(work)`, done in slices, so that the page keeps answering taps meanwhile. */
export async function mapInSlices<Item, Done>(
  items: Item[],
  work: (item: Item, place: number) => Done,
): Promise<Done[]> {
  const done: Done[] = [];
  while (done.length < items.length) {
    await new Promise((resume) => setTimeout(resume));
    const until = performance.now() + SLICE_MS;
    do done.push(work(items[done.length], done.length));
    while (done.length < items.length && performance.now() < until);
  }
  return done;
}
