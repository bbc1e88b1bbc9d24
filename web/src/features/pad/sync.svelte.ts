// Keeps a shared pad and the server's copy equal. The pad never waits for it.

import { api, ApiError } from '../../lib/api';
import { missingFrom, type Edit } from '../../lib/pad/log';
import type { Pad } from '../../lib/pad/pad.svelte';
import { loadPad, PAD_VERSION, savePad, type SavedPad } from '../../lib/pad/saved';

const POLL_MS = 2000;
const QUIET_POLL_MS = 6000;
const QUIET_AFTER_MS = 20 * 60_000;
const REFUSED_PAUSE_MS = 10_000;
const ANSWER_WITHIN_MS = 15_000;
const EDITS_A_REQUEST = 100;
/** The status of a pad whose sharing was ended. */
export const ENDED = 410;

interface News {
  game: string;
  edits: Edit[];
  /** Stands for everything received so far. */
  cursor: string;
  /** Whether `edits` is the whole pad. It is when the server does not know our cursor, as after a restore. */
  whole: boolean;
}

/** The shared pad that a link names. Waits out a lost connection. */
export async function fetchPad(id: string): Promise<SavedPad> {
  const { game, edits } = await api<News>(`/pads/${encodeURIComponent(id)}`, { resume: true });
  return { id, game, shared: true, edits };
}

/** Removes a pad from the server for good, having first taken its latest edits. */
export async function endSharing(id: string): Promise<void> {
  const latest = await api<News>(`/pads/${id}`).catch((error) => {
    if (!(error instanceof ApiError && error.code === 'pad_not_found')) throw error;
  });
  const saved = loadPad(id);
  const whole = saved && latest ? savePad({ ...saved, edits: latest.edits }).pad : saved;
  await api(`/pads/${id}`, { method: 'DELETE' });
  if (whole) savePad({ ...whole, ended: true });
}

export class Sync {
  readonly #pad: Pad;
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

  constructor(pad: Pad) {
    this.#pad = pad;
    if (!pad.shared) this.#onServer = [];
  }

  get #unsent(): Edit[] {
    return this.#onServer ? missingFrom(this.#onServer, this.#pad.edits) : [];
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
    while (this.#pad.shared && !this.isUpToDate) {
      await new Promise<void>((resolve) => {
        this.#exchanged = resolve;
        this.nudge();
      });
      if (this.trouble) throw new ApiError(this.trouble.code, this.trouble.params);
    }
  }

  /** Stops once the server has everything. */
  close(): void {
    this.#closed = true;
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#pad.shared && !(this.#closed && this.isUpToDate)) {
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
      const news = await api<News>(`/pads/${this.#pad.id}?cursor=${this.#cursor}`, {
        body: edits.length ? { version: PAD_VERSION, game: this.#pad.game, edits } : undefined,
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      this.#take(news);
      this.trouble = undefined;
    } catch (error) {
      if (error instanceof ApiError && error.status === ENDED) return this.#pad.endSharing();
      const { code, params } = error instanceof ApiError ? error : { code: 'offline', params: {} };
      // The server has dropped the pad, so this phone brings it back.
      if (code === 'pad_not_found' && !edits.length) this.#take({ edits: [], cursor: '', whole: true });
      else this.trouble = { code, params };
    }
  }

  #take({ edits, cursor, whole }: Omit<News, 'game'>): void {
    this.#cursor = cursor;
    if (whole || edits.length) {
      this.#lastNews = Date.now();
      this.#onServer = whole ? edits : [...(this.#onServer ?? []), ...edits];
    }
    this.#pad.receive(edits);
  }
}
