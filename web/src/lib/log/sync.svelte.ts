// Keeps a shared log and the server's copy equal. The page never waits for it.

import { api, ApiError, type ApiOptions } from '../api';
import type { Refusal } from '../words.svelte';
import { idsOf, type Edit } from './edits';

const POLL_MS = 2000;
const QUIET_POLL_MS = 6000;
const QUIET_AFTER_MS = 20 * 60_000;
const REFUSED_PAUSE_MS = 10_000;
const OFFER_AGAIN_AFTER = 15;
const ANSWER_WITHIN_MS = 15_000;
const EDITS_A_REQUEST = 100;
/** The status of a link that no longer opens its log. */
const ENDED = 410;

export interface News {
  edits: Edit[];
  /** Stands for everything received so far. */
  cursor: string;
  /** Whether `edits` is the whole log. It is when the server does not know our cursor, as after a restore. */
  whole: boolean;
  /** By id, why the server did not take an edit. It has taken all the others. */
  refused: Record<string, string>;
}

/** What a phone says to the server besides its edits. */
export interface Request {
  /** Under `/_api`. */
  path: string;
  keys: string[];
  fields?: object;
}

export interface SharedLog<N extends News> {
  /** Undefined while it is not shared. */
  request(): Request | undefined;
  /** Those that this phone may deliver. */
  edits(): Edit[];
  receive(news: N, request: Request): void;
  /** The server says that these keys no longer open the log. */
  end(request: Request): void;
}

/** Throws an ApiError. */
export function ask<N = News>({ path, keys, fields }: Request, options: ApiOptions = {}): Promise<N> {
  return api<N>(path, {
    body: { ...fields },
    headers: { 'Hanpan-Keys': keys.join(' ') },
    ...options,
  });
}

export class Sync<N extends News = News> {
  readonly #log: SharedLog<N>;
  #cursor = '';
  #keys = '';
  /** The ids of the server's edits. Undefined until it has said what it has. */
  #onServer = $state.raw<ReadonlySet<string>>();
  #refused = $state.raw<News['refused']>({});
  #exchanges = 0;
  #lastNews = Date.now();
  #running = false;
  #closed = false;
  #wake = () => {};
  #last = Promise.resolve();
  #failure = $state.raw<Refusal>();

  constructor(log: SharedLog<N>) {
    this.#log = log;
    if (!log.request()) this.#onServer = idSet([]);
  }

  get #unsent(): Edit[] {
    const [there, refused] = [this.#onServer, this.#refused];
    return there ? this.#log.edits().filter(({ id }) => !there.has(id) && !(id in refused)) : [];
  }

  /** Why the last exchange failed, or else why an edit was refused. */
  get trouble(): Refusal | undefined {
    const [code] = Object.values(this.#refused);
    return this.#failure ?? (code ? { code, params: {} } : undefined);
  }

  /** Nothing is left to send, though some edits may have been refused. */
  get isUpToDate(): boolean {
    return this.#onServer !== undefined && !this.#unsent.length;
  }

  /** Whether the server is known to have this edit. */
  has(id: string): boolean {
    return this.#onServer?.has(id) ?? false;
  }

  /** Starts exchanging, or makes the next exchange happen now. */
  nudge(): void {
    if (this.#running) this.#wake();
    else void this.#run();
  }

  /** Resolves once the server has been offered everything. Throws an ApiError. */
  async deliver(): Promise<void> {
    do {
      await this.#exchange();
      if (this.#failure) throw new ApiError(this.#failure.code, this.#failure.params);
    } while (this.#log.request() && !this.isUpToDate);
  }

  /** Undoes `close`. */
  open(): void {
    this.#closed = false;
    this.nudge();
  }

  /** Stops once the server has everything. */
  close(): void {
    this.#closed = true;
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#log.request() && !(this.#closed && this.isUpToDate)) {
      if (!document.hidden || !this.isUpToDate) await this.#exchange();
      if (this.#failure && this.#failure.code !== 'offline' && this.#closed) break;
      if (this.#failure || this.isUpToDate) await this.#pause();
    }
    this.#running = false;
  }

  #pause(): Promise<void> {
    const isRefused = this.#failure && this.#failure.code !== 'offline';
    const isQuiet = Date.now() - this.#lastNews > QUIET_AFTER_MS;
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, isRefused ? REFUSED_PAUSE_MS : isQuiet ? QUIET_POLL_MS : POLL_MS);
    });
  }

  /** One at a time, so that answers arrive in order. */
  #exchange(): Promise<void> {
    return (this.#last = this.#last.then(() => this.#send()));
  }

  async #send(): Promise<void> {
    const request = this.#log.request();
    if (!request) return;
    // Other keys may read more.
    if (request.keys.join() !== this.#keys) [this.#keys, this.#cursor] = [request.keys.join(), ''];
    const isRetry = ++this.#exchanges % OFFER_AGAIN_AFTER === 0;
    const again = isRetry ? this.#log.edits().filter(({ id }) => id in this.#refused) : [];
    const edits = [...this.#unsent, ...again].slice(0, EDITS_A_REQUEST);
    try {
      const fields = { ...request.fields, cursor: this.#cursor, edits };
      const news = await ask<N>({ ...request, fields }, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
      this.#take(news, edits);
      this.#failure = undefined;
      this.#log.receive(news, request);
    } catch (error) {
      const { code, params, status } = error instanceof ApiError ? error : new ApiError('offline');
      // The server has dropped it, so this phone brings it back.
      const canRestore = code.endsWith('_not_found') && !edits.length && this.#log.edits().length > 0;
      if (canRestore) this.#take({ edits: [], cursor: '', whole: true, refused: {} }, []);
      else this.#failure = { code, params };
      if (status === ENDED) this.#log.end(request);
    }
  }

  #take({ edits, cursor, whole, refused }: News, sent: Edit[]): void {
    this.#cursor = cursor;
    if (!whole && !edits.length && !sent.length) return;
    this.#lastNews = Date.now();
    const taken = sent.filter(({ id }) => !(id in refused));
    const there = (this.#onServer = idSet([...edits, ...taken], whole ? [] : this.#onServer));
    const all = Object.entries({ ...(!whole && this.#refused), ...refused });
    this.#refused = Object.fromEntries(all.filter(([id]) => !there.has(id)));
  }
}

function idSet(edits: Edit[], more: Iterable<string> = []): Set<string> {
  return new Set([...more, ...idsOf(edits)]);
}
