let hash = $state(location.hash);
window.addEventListener('hashchange', () => (hash = location.hash));

const path = $derived(hash.slice(1).split('?')[0] || '/');

/** Where the page is: `#/games?x=1` has the path `/games`, and `query('x')` is `'1'`. */
export const address = {
  get path() {
    return path;
  },
  query(name: string): string | null {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once and dropped
    return new URLSearchParams(hash.split('?')[1]).get(name);
  },
};

/** Opens a path such as `/games`. With `replace`, Back skips the page that is being left. */
export function go(to: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${to}`);
  else location.hash = to;
}

/** The whole address of a path, for a link or a QR code. */
export function linkTo(to: string): string {
  return `${location.origin}${location.pathname}#${to}`;
}
