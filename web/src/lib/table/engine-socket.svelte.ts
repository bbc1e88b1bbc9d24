import { EngineFailure } from '../engine/failure';
import { collectorEvery } from '../engine/garbage';
import { network } from '../network.svelte';
import type { FromPage } from '../wire';
import { reader, type Listener, type Socket } from './socket';

const MOST_RESTARTS = 2;
/** Drawing a move leaves about half a megabyte behind, and a heap that has grown for it does not shrink. */
const MOVES_TO_COLLECT = 2;

/** The line to a table that this browser runs. It takes the messages of a server's socket. */
export class EngineSocket implements Socket {
  readonly #closing = new AbortController();
  #port: MessagePort | undefined;

  up = $state(false);

  constructor(table: string, on: Listener) {
    this.#keepJoined(table, on);
  }

  async #keepJoined(table: string, on: Listener): Promise<void> {
    const { signal } = this.#closing;
    for (let restarts = 0; !signal.aborted;) {
      try {
        await this.#join(table, on);
      } catch (error) {
        if (signal.aborted) return;
        this.up = false;
        this.#port = undefined;
        const code = error instanceof EngineFailure ? error.code : 'engine_download';
        if (code === 'engine_download') await network.whenBack();
        else if (code === 'engine_error' && restarts++ < MOST_RESTARTS) on.drop();
        else return on.message({ type: 'refused', key: null, refusal: { code, params: {} }, final: true });
      }
    }
  }

  /** Ends only by throwing. */
  async #join(table: string, on: Listener): Promise<never> {
    const [{ port1, port2 }, { signal }] = [new MessageChannel(), this.#closing];
    const { death } = await (await import('../engine/engine')).join(table, port2, signal);
    if (signal.aborted) port1.postMessage(null);
    signal.throwIfAborted();
    const read = reader(on);
    const tidy = collectorEvery(MOVES_TO_COLLECT);
    port1.onmessage = ({ data }) => {
      tidy();
      this.up = true;
      if (!signal.aborted) read(data);
    };
    this.#port = port1;
    const heedNetwork = network.doWithout();
    try {
      on.open();
      await Promise.race([death, new Promise((closed) => signal.addEventListener('abort', closed))]);
      throw signal.reason;
    } finally {
      heedNetwork();
      port1.postMessage(null);
    }
  }

  send(message: FromPage): void {
    this.#port?.postMessage(JSON.stringify(message));
  }

  close(): void {
    this.#closing.abort();
  }
}
