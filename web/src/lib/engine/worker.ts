// The Web Worker in which the engine runs. `hanpan/browser/engine.py` is what it calls.
import { expose } from 'comlink';
import type { PyProxy } from 'pyodide/ffi';
import { Catalogue, type Lang } from '../catalogue';
import { operations } from './database';
import type { Downloaded } from './download';
import { collectGarbage, collectorEvery } from './garbage';
import { ENGINE_MODULE, startPython } from './python';

/** Tells the other tabs that a table's log has grown. */
const tabs = new BroadcastChannel('hanpan.games');
/** Storing a move leaves objects of the browser's behind, which add up to 10 MB over a match. */
const tidy = collectorEvery(32);
let engine: PyProxy;
let toPython: (value: unknown) => PyProxy;

async function askDatabase(operation: keyof typeof operations, json: string): Promise<string> {
  const values = JSON.parse(json);
  tidy();
  try {
    const value = await (operations[operation] as (...values: unknown[]) => Promise<unknown>)(...values);
    if (operation === 'append') tabs.postMessage(values[0]);
    return JSON.stringify({ value });
  } catch (error) {
    return JSON.stringify({ error: (error as Error | null)?.name ?? 'unknown' });
  }
}

const catalogues: Partial<Record<Lang, Catalogue>> = {};

function say(lang: Lang, id: string, params: string): string {
  if (!catalogues[lang]) {
    catalogues[lang] = new Catalogue(lang, (card) => engine.card_name(lang, card));
    catalogues[lang].add(engine.catalogue(lang));
  }
  return catalogues[lang].say(id, JSON.parse(params));
}

/** The result of one of the engine's coroutines. Python's objects are freed only by hand. */
async function result<T>(coroutine: PyProxy): Promise<T> {
  try {
    return await (coroutine as unknown as Promise<T>);
  } finally {
    coroutine.destroy();
  }
}

/** A page's messages, until it sends null. */
async function* messagesOf(port: MessagePort): AsyncGenerator<string> {
  const heard = new ReadableStream<string>({
    start: (queue) => (port.onmessage = ({ data }) => (data === null ? queue.close() : queue.enqueue(data))),
  }).getReader();
  for (let next = await heard.read(); !next.done; next = await heard.read()) yield next.value;
}

const calls = {
  async start(files: Downloaded): Promise<void> {
    const python = await startPython(files);
    // Python cannot go on after such an error. Thrown here, it has the page start another worker.
    (python as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = reportError;
    engine = python.pyimport(ENGINE_MODULE).Engine(askDatabase);
    engine.speak_with(say);
    toPython = python.toPy;
    tabs.onmessage = ({ data }) => result(engine.refresh(data));
    // Starting leaves some 30 MB of buffers.
    setTimeout(collectGarbage);
  },

  async request(
    method: string,
    path: string,
    body: Blob,
  ): Promise<[status: number, text: string, type: string]> {
    const data = toPython(new Uint8Array(await body.arrayBuffer()));
    const answer = await result<PyProxy>(engine.request(method, path, data));
    try {
      return answer.toJs();
    } finally {
      answer.destroy();
      data.destroy();
    }
  },

  join(table: string, port: MessagePort): void {
    const post = (text: string) => port.postMessage(text);
    result(engine.join(table, messagesOf(port), post)).finally(() => port.close());
  },
};

export type Calls = typeof calls;
expose(calls);
