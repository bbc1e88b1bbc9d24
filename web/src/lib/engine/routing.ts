// Who answers a request: the server, or the engine, which is the server's Python run by this browser.
// The first page has this file, so it imports the engine and its download only when they are needed.
import { hasServer, network } from '../network.svelte';
import { canKeepEngine, canRunEngine } from './support';

/** Whether this table, review or set is the engine's. `hanpan/browser/host.py` gives the ids. */
export function isInBrowser(id: string): boolean {
  return !hasServer || id.startsWith('my');
}

async function hasEngine(): Promise<boolean> {
  try {
    return canKeepEngine && (await (await import('./download')).isKept());
  } catch {
    return false;
  }
}

/** `path` is below `/_api`. */
export async function isForEngine(path: string, body: unknown): Promise<boolean> {
  const [, kind, id = ''] = path.split(/[/?]/);
  if (!hasServer) return true;
  if (['tables', 'reviews', 'sets', 'puzzles'].includes(kind) && id) return isInBrowser(id);
  if (kind === 'tables') return !!(body as { bots?: string } | undefined)?.bots && hasEngine();
  if (kind === 'play-out') return hasEngine();
  return ['judge', 'uploads', 'analysis'].includes(kind) && !network.online && hasEngine();
}

/**
 * For a page from which a game or a ruling is likely. It downloads the engine in the background, and if the
 * need is `next`, starts it. It never makes the page wait, and never fails.
 */
export function expectEngine(when: 'next' | 'later'): void {
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  const certain = when === 'next' && !hasServer && canRunEngine;
  if (!certain && (!canKeepEngine || savesData)) return;
  const prepare = async () => {
    const start = certain || (when === 'next' && (await hasEngine()));
    await (start ? (await import('./engine')).running() : (await import('./download')).keep());
  };
  setTimeout(() => prepare().catch(() => {}));
}
