let stop = () => {};

/** Scrolls the page to `top`. A page that is still loading is followed down, until the reader takes over. */
export function scrollWhenTall(top: number): void {
  stop();
  window.scrollTo(0, top);
  if (!top) return;
  const listening = new AbortController();
  const growing = new ResizeObserver(() => window.scrollTo(0, top));
  stop = () => {
    growing.disconnect();
    listening.abort();
  };
  growing.observe(document.body);
  for (const input of ['pointerdown', 'wheel', 'keydown']) {
    window.addEventListener(input, stop, { signal: listening.signal, passive: true });
  }
}
