const LARGEST = 190;
const SMALLEST = 14;
/** Each try lays the picture out again, so the range is halved. */
const TRIES = 6;

/** Sets `--card-max` on a box to the largest size at which its one child fits. Returns the way to stop. */
export function fitCards(box: HTMLElement): () => void {
  const setWidth = (width: number) => box.style.setProperty('--card-max', `${width}px`);
  const fit = () => {
    const content = box.firstElementChild as HTMLElement;
    let [fitting, tooLarge] = [SMALLEST, LARGEST];
    for (let tries = 0; tries < TRIES; tries++) {
      const width = Math.sqrt(fitting * tooLarge);
      setWidth(width);
      if (content.offsetHeight <= box.clientHeight) fitting = width;
      else tooLarge = width;
    }
    setWidth(fitting);
  };
  // An observer is called once at the start, before the page is painted.
  const watcher = new ResizeObserver(fit);
  watcher.observe(box);
  return () => watcher.disconnect();
}
