import { onDestroy } from 'svelte';
import { api } from '../api';
import { hasServer, network } from '../network.svelte';
import type { GameSummary } from '../wire';

/** This browser's games, newest first: those that it runs itself, and those on the server. */
export class MyGames {
  readonly #leaving = new AbortController();
  #here = $state.raw<GameSummary[]>();
  #onServer = $state.raw<GameSummary[] | undefined>(hasServer ? undefined : []);

  /** Why the server's are missing. */
  failure = $state.raw<unknown>();
  readonly list = $derived(
    [...(this.#here ?? []), ...(this.#onServer ?? [])].sort((a, b) => b.updated - a.updated),
  );

  /** Make one as a component is made. */
  constructor() {
    onDestroy(() => this.#leaving.abort());
    import('../engine/database')
      .then(({ storedGames }) => storedGames())
      .catch(() => [])
      .then((games) => (this.#here = games));
    this.askServer();
  }

  /** Whether `list` has all the games. */
  get whole(): boolean {
    return !!this.#here && !!this.#onServer;
  }

  /** Whether `list` has all that can be had for now. */
  get settled(): boolean {
    return this.whole || (!!this.#here && (!!this.failure || !network.online));
  }

  async askServer(): Promise<void> {
    if (!hasServer) return;
    try {
      this.#onServer = await api<GameSummary[]>('/tables', { resume: true, signal: this.#leaving.signal });
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
  }
}
