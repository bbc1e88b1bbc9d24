import { onDestroy, untrack } from 'svelte';
import { ApiError, request } from '../../lib/api';
import { MyGames } from '../../lib/table/my-games.svelte';
import { patiently } from '../coach';
import { editGame, savedGames } from './database';
import { keepResults } from './results';
import { keepReview } from './reviews';
import { roundsIn, type GameRound, type SavedGame } from './saved';
import { openPuzzles } from './schedule';

/** A review takes seconds, so only this many of the latest rounds get one unasked. */
const ROUNDS_AT_ONCE = 30;

/** The host will never answer this, as when it has erased the table. */
function isRefusedForGood(error: unknown): boolean {
  return error instanceof ApiError && [403, 404, 409].includes(error.status);
}

/** One game's progress, which is brought up to date from My games for as long as the page is open. */
export class Gathering {
  readonly #game: string;
  readonly #mine = new MyGames();
  readonly #leaving = new AbortController();
  #refused = $state.raw<string[]>([]);
  #reach = $state(ROUNDS_AT_ONCE);

  games = $state.raw<SavedGame[]>();
  busy = $state(true);
  failure = $state.raw<unknown>();

  /** Make one as a component is made. */
  constructor(game: string) {
    this.#game = game;
    onDestroy(() => this.#leaving.abort());
    this.read().catch((error) => (this.failure = error));
    const settled = $derived(this.#mine.settled);
    $effect(() => void (settled && untrack(() => this.gather())));
  }

  #isAtHand(id: string): boolean {
    return this.#mine.list.some((table) => table.id === id) && !this.#refused.includes(id);
  }

  #unreviewed(among: GameRound[]): GameRound[] {
    return among.filter(({ review, of }) => !review && this.#isAtHand(of.id));
  }

  /** The rounds that are about to be reviewed. */
  get waiting(): GameRound[] {
    return this.#unreviewed(roundsIn(this.games ?? []).slice(-this.#reach));
  }

  /** How many older ones could be. */
  get older(): number {
    return this.#unreviewed(roundsIn(this.games ?? []).slice(0, -this.#reach)).length;
  }

  async read(): Promise<void> {
    this.games = (await savedGames()).filter(({ game }) => game === this.#game);
  }

  reviewOlder(): Promise<void> {
    while (this.older && !this.waiting.length) this.#reach += ROUNDS_AT_ONCE;
    return this.gather();
  }

  async gather(): Promise<void> {
    const { signal } = this.#leaving;
    [this.busy, this.failure] = [true, undefined];
    try {
      await this.read();
      for (const table of this.#mine.list.filter(({ game }) => game === this.#game)) {
        await this.#attempt(table.id, () => keepResults(table, signal));
      }
      for (;;) {
        await this.#keepRecords();
        const next = this.waiting.at(-1);
        if (!next) break;
        await this.#attempt(next.of.id, () => keepReview(next, signal, patiently));
      }
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    this.busy = false;
  }

  /** `work` says whether it changed anything. One table that cannot be had does not hold up the others. */
  async #attempt(id: string, work: () => Promise<unknown>): Promise<void> {
    try {
      if (await work()) await this.read();
    } catch (error) {
      if (!isRefusedForGood(error)) throw error;
      this.#refused = [...this.#refused, id];
    }
  }

  async #keepRecords(): Promise<void> {
    for (const game of this.games ?? []) {
      const { id, over, record } = game;
      if (!over || record || !this.#isAtHand(id) || !openPuzzles([game]).length) continue;
      await this.#attempt(id, async () => {
        const text = await (await request(`/tables/${id}/record`, this.#options)).text();
        return editGame(id, (kept) => (kept.record = text));
      });
    }
  }

  get #options() {
    return { signal: this.#leaving.signal };
  }
}
