import { WebSocket as ReconnectingSocket } from 'partysocket';
import { token } from '../identity';
import { VERSION } from '../version';
import type { FromPage } from '../wire';
import { reader, type Listener, type Socket } from './socket';

const PING_AFTER_QUIET_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;

function socketAddress(table: string): string {
  const folder = location.pathname.replace(/[^/]*$/, '');
  const scheme = location.protocol === 'https:' ? 'wss' : 'ws';
  return `${scheme}://${location.host}${folder}_api/tables/${encodeURIComponent(table)}/socket?version=${VERSION}`;
}

/** The socket to a table on the server. It reconnects after a drop, and also when the server stops answering. */
export class ServerSocket implements Socket {
  readonly #socket: ReconnectingSocket;
  readonly #listening = new AbortController();
  #quiet: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  up = $state(false);

  constructor(table: string, on: Listener) {
    const read = reader(on);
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
      this.#quiet = setTimeout(() => this.#probe(), PING_AFTER_QUIET_MS);
      this.up = true;
      read(data);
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

  send(message: FromPage): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (message.type === 'say') return;
    this.#silence ??= setTimeout(() => this.#socket.reconnect(), ANSWER_WITHIN_MS);
  }

  close(): void {
    this.#listening.abort();
    this.#stopWaiting();
    this.#socket.close();
  }

  #probe(): void {
    this.send({ type: 'ping' });
  }

  #stopWaiting(): void {
    clearTimeout(this.#quiet);
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }
}
