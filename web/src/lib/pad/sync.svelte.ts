// Keeps a shared pad or club and the server's copy equal. The page never waits for it.

import { api, ApiError } from '../api';
import { missingFrom, type Edit } from './log';
import { PAD_VERSION } from './saved';

const POLL_MS = 2000;
const QUIET_POLL_MS = 6000;
const QUIET_AFTER_MS = 20 * 60_000;
const REFUSED_PAUSE_MS = 10_000;
const ANSWER_WITHIN_MS = 15_000;
const EDITS_A_REQUEST = 100;
/** The status of a pad whose sharing was ended. */
export const ENDED = 410;

export interface News {
  game: string;
  edits: Edit[];
  /** Stands for everything received so far. */
  cursor: string;
  /** Whether `edits` is the whole pad. It is when the server does not know our cursor, as after a restore. */
  whole: boolean;
}

/** A pad or a club, as far as keeping it equal to the server's copy goes. */
export interface SharedLog<N extends News = News> {
  /** Under `/_api`. Undefined while it is not shared. */
  readonly path: string | undefined;
  /** Those that this phone may deliver. */
  readonly edits: Edit[];
  /** What a delivery says besides its edits. */
  readonly fields: object;
  receive(news: N): void;
  /** The server says that this link has been ended. */
  end(): void;
}

export class Sync<N extends News = News> {
  readonly #log: SharedLog<N>;
  #cursor = '';
  /** Undefined until the server has said what it has. */
  #onServer = $state.raw<Edit[]>();
  #lastNews = Date.now();
  #running = false;
  #closed = false;
  #wake = () => {};
  #exchanged = () => {};

  /** Why the last exchange failed. */
  trouble = $state.raw<{ code: string; params: ApiError['params'] }>();

  constructor(log: SharedLog<N>) {
    this.#log = log;
    if (!log.path) this.#onServer = [];
  }

  get #unsent(): Edit[] {
    return this.#onServer ? missingFrom(this.#onServer, this.#log.edits) : [];
  }

  get isUpToDate(): boolean {
    return this.#onServer !== undefined && !this.#unsent.length;
  }

  /** Starts exchanging, or makes the next exchange happen now. */
  nudge(): void {
    if (this.#running) this.#wake();
    else void this.#run();
  }

  /** Resolves once the server has everything. Throws an ApiError. */
  async deliver(): Promise<void> {
    while (this.#log.path && !this.isUpToDate) {
      await new Promise<void>((resolve) => {
        this.#exchanged = resolve;
        this.nudge();
      });
      if (this.trouble) throw new ApiError(this.trouble.code, this.trouble.params);
    }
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
    while (this.#log.path && !(this.#closed && this.isUpToDate)) {
      if (!document.hidden || !this.isUpToDate) await this.#exchange();
      this.#exchanged();
      if (this.trouble && this.trouble.code !== 'offline' && this.#closed) break;
      if (this.trouble || this.isUpToDate) await this.#pause();
    }
    this.#running = false;
  }

  #pause(): Promise<void> {
    const isRefused = this.trouble && this.trouble.code !== 'offline';
    const isQuiet = Date.now() - this.#lastNews > QUIET_AFTER_MS;
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, isRefused ? REFUSED_PAUSE_MS : isQuiet ? QUIET_POLL_MS : POLL_MS);
    });
  }

  async #exchange(): Promise<void> {
    const edits = this.#unsent.slice(0, EDITS_A_REQUEST);
    try {
      const news = await api<N>(`${this.#log.path}?cursor=${this.#cursor}`, {
        body: edits.length ? { version: PAD_VERSION, ...this.#log.fields, edits } : undefined,
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      this.#take(news);
      this.#log.receive(news);
      this.trouble = undefined;
    } catch (error) {
      if (error instanceof ApiError && error.status === ENDED) return this.#log.end();
      const { code, params } = error instanceof ApiError ? error : { code: 'offline', params: {} };
      // The server has dropped it, so this phone brings it back.
      const canRestore = code.endsWith('_not_found') && !edits.length && this.#log.edits.length > 0;
      if (canRestore) this.#take({ edits: [], cursor: '', whole: true });
      else this.trouble = { code, params };
    }
  }

  #take({ edits, cursor, whole }: Omit<News, 'game'>): void {
    this.#cursor = cursor;
    if (whole || edits.length) {
      this.#lastNews = Date.now();
      this.#onServer = whole ? edits : [...(this.#onServer ?? []), ...edits];
    }
  }
}
