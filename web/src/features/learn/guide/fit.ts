const LARGEST = 190;
const SMALLEST = 24;
const SHRINK = 0.93;

/** Sets `--card-max` on a stage to the largest size at which its one child fits. Returns the way to stop. */
export function fitCards(stage: HTMLElement): () => void {
  const fit = () => {
    const content = stage.firstElementChild as HTMLElement;
    for (let width = LARGEST; width >= SMALLEST; width *= SHRINK) {
      stage.style.setProperty('--card-max', `${width}px`);
      if (content.offsetHeight <= stage.clientHeight) return;
    }
  };
  fit();
  const watcher = new ResizeObserver(fit);
  watcher.observe(stage);
  return () => watcher.disconnect();
}
