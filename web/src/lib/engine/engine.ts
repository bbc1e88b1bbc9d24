// The page's side of the engine: one worker for the tab, started when it is first needed.
import { transfer, wrap, type Remote } from 'comlink';
import { askToKeepStorage } from '../keep-storage';
import { download } from './download';
import { EngineFailure } from './failure';
import { collectGarbage } from './garbage';
import { progress } from './progress.svelte';
import { canRunEngine } from './support';
import type { Calls } from './worker';

interface Running {
  calls: Remote<Calls>;
  /** Rejects if the worker dies. The next need then starts another. */
  death: Promise<never>;
}

let current: Promise<Running> | undefined;

async function start(): Promise<Running> {
  if (!canRunEngine) throw new EngineFailure('browser_too_old');
  const files = await download();
  // Checking the files has left a copy of each.
  setTimeout(collectGarbage);
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'engine' });
  const death = new Promise<never>((_, reject) => {
    // A worker whose script does not arrive reports an event without a message.
    worker.onerror = ({ message }) => reject(new EngineFailure(message ? 'engine_error' : 'engine_download'));
  });
  death.catch(() => {
    worker.terminate();
    current = undefined;
  });
  const calls = wrap<Calls>(worker);
  try {
    await Promise.race([calls.start(files), death]);
  } catch (error) {
    worker.terminate();
    if (error instanceof EngineFailure) throw error;
    console.error(error);
    throw new EngineFailure((error as Error).name === 'CompileError' ? 'browser_too_old' : 'engine_error');
  }
  progress.share = undefined;
  return { calls, death };
}

/** Throws an EngineFailure. */
export function running(): Promise<Running> {
  return (current ??= start().catch((error) => {
    current = progress.share = undefined;
    throw error;
  }));
}

function unless<T>(signal: AbortSignal | undefined, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) reject(signal.reason);
    signal?.addEventListener('abort', () => reject(signal.reason));
    work.then(resolve, reject);
  });
}

/** What a server would answer for `/_api` + `path`. Throws an EngineFailure. */
export async function ask(
  method: string,
  path: string,
  body: BlobPart,
  signal?: AbortSignal,
): Promise<Response> {
  const { calls, death } = await progress.waitFor(unless(signal, running()));
  const answering = Promise.race([calls.request(method, path, new Blob([body])), death]);
  const [status, text, type] = await unless(signal, answering);
  return new Response(text, { status, headers: { 'Content-Type': type } });
}

/** Connects `port` to a table, as a socket would be. Throws an EngineFailure. */
export async function join(table: string, port: MessagePort, signal: AbortSignal): Promise<Running> {
  const engine = await progress.waitFor(unless(signal, running()));
  // Else a browser may erase the games when it is short of space.
  void askToKeepStorage();
  engine.calls.join(table, transfer(port, [port]));
  return engine;
}
