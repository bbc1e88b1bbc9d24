import { WebSocket as ReconnectingSocket } from 'partysocket';
import { token } from '../identity';
import type { Frame, FromPage, FromServer, Update } from '../wire';
import { updated } from './updates';

/** Updates arrive as whole frames. */
export type Heard = Exclude<FromServer, Update>;

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;

function socketAddress(table: string): string {
  const folder = location.pathname.replace(/[^/]*$/, '');
  const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
  return `${scheme}://${location.host}${folder}_api/tables/${encodeURIComponent(table)}/socket?updates=1`;
}

/** The socket to one table. It reconnects after a drop, and also when the server stops answering. */
export class TableSocket {
  readonly #socket: ReconnectingSocket;
  readonly #listening = new AbortController();
  readonly #heartbeat = setInterval(() => this.#probe(), PING_EVERY_MS);
  #lastFrame: Frame | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  /** True from the server's first message until the connection drops. */
  up = $state(false);

  constructor(table: string, on: { open(): void; message(message: Heard): void; drop(): void }) {
    this.#socket = new ReconnectingSocket(socketAddress(table), [], {
      minReconnectionDelay: 400 + 400 * Math.random(),
      maxReconnectionDelay: 4000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onopen = () => {
      this.send({ type: 'hello', token: token() });
      on.open();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      this.up = true;
      for (const line of data.split('\n')) {
        const message: FromServer = JSON.parse(line);
        const heard = message.type === 'update' ? updated(this.#lastFrame!, message) : message;
        if (heard.type === 'frame') this.#lastFrame = heard;
        on.message(heard);
      }
    };
    this.#socket.onclose = () => {
      this.#stopWaiting();
      this.up = false;
      on.drop();
    };

    const { signal } = this.#listening;
    window.addEventListener('online', () => this.#socket.reconnect(), { signal });
    window.addEventListener('offline', () => this.#socket.reconnect(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#probe(), { signal });
  }

  /** Dropped if the connection is down. */
  send(message: FromPage): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === 'say') return;
    this.#silence ??= setTimeout(() => this.#socket.reconnect(), ANSWER_WITHIN_MS);
  }

  close(): void {
    this.#listening.abort();
    clearInterval(this.#heartbeat);
    this.#stopWaiting();
    this.#socket.close();
  }

  #probe(): void {
    this.send({ type: 'ping' });
  }

  #stopWaiting(): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }
}
