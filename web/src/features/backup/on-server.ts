// At a tunnel's address the server keeps this browser's backup, since the next address starts with empty storage.
import { gunzipSync, gzipSync } from 'fflate';
import { api, ApiError, request } from '../../lib/api';
import { playerName } from '../../lib/identity';
import { network } from '../../lib/network.svelte';
import { storageWatchers } from '../../lib/storage';
import { loadWords } from '../../lib/words.svelte';
import { gather } from './backup';
import { writeBackup } from './file';
import routes from './routes';

const AFTER_MS = 700;
const ANSWER_WITHIN_MS = 60_000;

let kept: string | undefined;
let last = Promise.resolve(false);
let timer: ReturnType<typeof setTimeout> | undefined;

async function send(): Promise<boolean> {
  const { lines, files } = await gather();
  // The server's copy may have a pad or a club that could not be read this time.
  if (lines.some(({ part, failed }) => failed && ['pads', 'clubs'].includes(part))) return false;
  const text = await writeBackup(files).text();
  if (text === kept) return true;
  const count = (wanted: string) => String(lines.find(({ part }) => part === wanted)?.found ?? 0);
  const name = [...playerName.value].slice(0, 20).join('');
  await api(`/guest?${new URLSearchParams({ name, pads: count('pads'), clubs: count('clubs') })}`, {
    method: 'PUT',
    body: new Blob([new Uint8Array(gzipSync(new TextEncoder().encode(text)))]),
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  });
  kept = text;
  return true;
}

/** Whether the server now has everything. */
export function keepNow(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  return (last = last.then(send).catch((error) => {
    if (error instanceof ApiError && error.code === 'offline') void network.whenBack().then(keepSoon);
    return false;
  }));
}

function keepSoon(): void {
  timer ??= setTimeout(keepNow, AFTER_MS);
}

export function keepFromNowOn(): void {
  // The Backup page is needed when the server is gone.
  for (const { page, words } of routes) Promise.all([page(), loadWords(...words)]).catch(() => {});
  storageWatchers.add(keepSoon);
  document.addEventListener('visibilitychange', keepNow);
  void keepNow();
}

/** The backup file that a guest left at an earlier address. */
export async function fetchKept(guest: string): Promise<Blob> {
  const response = await request(`/guests/${guest}/backup`);
  return new Blob([new Uint8Array(gunzipSync(new Uint8Array(await response.arrayBuffer())))]);
}
