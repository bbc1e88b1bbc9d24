// The engine's files, fetched part by part. Each is checked and kept as it arrives, so nothing is fetched twice.
import files, { type Pack, type Part } from 'virtual:engine-files';
import { isWebKit } from '../device';
import { EngineFailure } from './failure';
import { progress } from './progress.svelte';
import type { SnapshotPlace } from './snapshot';

const PARTS = [files.script, ...Object.values(files.packs).flat()];
const BYTES = PARTS.reduce((sum, { size }) => sum + size, 0);
const SITE = new URL('.', location.href);
/** `offline/worker.js` knows this name too. */
const CACHE = `hanpan-engine ${SITE}`;
const AT_ONCE = 3;
const PAUSES_MS = [0, 1000, 3000];
const SILENCE_MS = 20_000;

/** Parts that the browser would not keep. */
const unkept = new Map<Part, Blob>();
const arrived = new Map<Part, number>();
let keeping: Promise<void> | undefined;

async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(CACHE).catch(() => undefined);
}

async function missingParts(cache: Cache | undefined): Promise<Part[]> {
  const kept = new Set((await cache?.keys())?.map(({ url }) => url));
  return PARTS.filter(({ path }) => !kept.has(new URL(path, location.href).href));
}

export async function isKept(): Promise<boolean> {
  return !(await missingParts(await openCache())).length;
}

function count(part: Part, bytes: number): void {
  arrived.set(part, Math.max(arrived.get(part) ?? 0, Math.min(bytes, part.size)));
  progress.share = [...arrived.values()].reduce((sum, each) => sum + each) / BYTES;
}

async function isSound({ path, size, sha256 }: Part, arrived: Blob): Promise<boolean> {
  // A web host may change a script's line ends.
  const data = path.endsWith('.js') ? new Blob([(await arrived.text()).replaceAll('\r', '')]) : arrived;
  // Over plain HTTP there are no digests, and gzip's own check has to do.
  if (data.size !== size || !crypto.subtle) return data.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await data.arrayBuffer()));
  return btoa(String.fromCharCode(...digest)) === sha256;
}

async function fetchOnce(part: Part, cache: RequestCache): Promise<Blob> {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), SILENCE_MS);
  try {
    const response = await fetch(part.path, { cache, signal: silence.signal });
    const type = response.headers.get('Content-Type') ?? '';
    // Some hosts answer for a missing file with a page of their own.
    if (response.status === 404 || (response.ok && type.includes('text/html')))
      throw new EngineFailure('engine_gone');
    const [reader, pieces] = [response.body!.getReader(), [] as BlobPart[]];
    for (let bytes = 0, next = await reader.read(); !next.done && response.ok; next = await reader.read()) {
      pieces.push(next.value);
      count(part, (bytes += next.value.length));
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
    }
    const data = new Blob(pieces, { type });
    if (!(await isSound(part, data))) throw new EngineFailure('engine_download');
    return data;
  } finally {
    clearTimeout(timer);
  }
}

async function fetchPart(part: Part): Promise<Blob> {
  let failure: unknown;
  for (const pause of PAUSES_MS) {
    await new Promise((later) => setTimeout(later, pause));
    try {
      return await fetchOnce(part, pause ? 'reload' : 'default');
    } catch (error) {
      failure = error;
    }
  }
  throw failure instanceof EngineFailure ? failure : new EngineFailure('engine_download');
}

async function fetchMissing(): Promise<void> {
  const cache = await openCache();
  const queue = (await missingParts(cache)).filter((part) => !unkept.has(part));
  if (!queue.length) return;
  arrived.clear();
  for (const part of PARTS) count(part, queue.includes(part) ? 0 : part.size);

  async function work() {
    for (let part = queue.shift(); part; part = queue.shift()) {
      const data = await fetchPart(part);
      const kept = await cache?.put(part.path, new Response(data)).then(
        () => true,
        () => false,
      );
      if (!kept) unkept.set(part, data);
    }
  }
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Downloads what is not here yet. Throws an EngineFailure. */
export function keep(): Promise<void> {
  return (keeping ??= fetchMissing().finally(() => (keeping = undefined)));
}

export interface Downloaded {
  script: string;
  pyodide: typeof files.pyodide;
  packs: Record<Pack, Blob>;
  snapshot: SnapshotPlace;
  /** A worker cannot tell: on an iPad it takes itself for a Mac's. */
  isWebKit: boolean;
}

/** A part that was kept may since have been cut short, as when the device ran out of space. */
async function dropDamaged(cache: Cache): Promise<void> {
  for (const part of PARTS) {
    const checking = (await cache.match(part.path))?.blob().then((data) => isSound(part, data));
    if (checking && !(await checking.catch(() => false))) await cache.delete(part.path);
  }
}

export async function download(): Promise<Downloaded> {
  const cache = await openCache();
  if (cache) await dropDamaged(cache);
  await keep();
  const read = async (part: Part) =>
    unkept.get(part) ?? (await cache?.match(part.path))?.blob() ?? fetchPart(part);
  const packs = Object.entries(files.packs).map(async ([name, parts]) => [
    name,
    new Blob(await Promise.all(parts.map(read))),
  ]);
  return {
    script: new URL(files.script.path, location.href).href,
    pyodide: files.pyodide,
    packs: Object.fromEntries(await Promise.all(packs)),
    snapshot: { cache: `hanpan-snapshot ${SITE}`, parts: PARTS.map(({ path }) => path).join() },
    isWebKit,
  };
}
