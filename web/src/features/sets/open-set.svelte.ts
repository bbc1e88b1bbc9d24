import { ApiError, explain } from '../../lib/api';
import { address } from '../../lib/router.svelte';
import type { SetInfo } from '../../lib/wire';
import { refusalText } from '../../lib/words.svelte';
import { patiently } from '../coach';
import { keepSet, playersIn, type Answer } from './kept';

const LEAST_PAUSE_MS = 3000;
const PAUSE_PER_PLAYER_MS = 100;

/** A set that a page shows. It takes the results in the address, and keeps up with its host. */
export class OpenSet {
  info = $state.raw<SetInfo>();
  answers = $state.raw<Answer[]>([]);
  /** Why the set cannot be shown, or why the results in the address were not taken. */
  problem = $state<string>();

  /** Make one as a component is made. `path` is the set's, below `/_api`. */
  constructor(path: string) {
    $effect(() => {
      // A friend's link may be opened in this very tab, and then only the query changes.
      const code = address.query('results')?.match(/^[A-Za-z0-9]*/)?.[0];
      void [address.query('by'), address.query('result')];
      const leaving = new AbortController();
      this.#follow(path, code, leaving.signal).catch((error) => {
        if (!leaving.signal.aborted) this.problem = problemIn(error);
      });
      return () => leaving.abort();
    });
  }

  async #follow(path: string, code: string | undefined, signal: AbortSignal): Promise<void> {
    const ask = async (path: string, body?: unknown) => {
      const info = await patiently<SetInfo>(path, { body, signal });
      signal.throwIfAborted();
      [this.info, this.answers] = [info, keepSet(info)];
      return info;
    };
    let refused: string | undefined;
    const withResults = () =>
      ask(`${path}/results`, { code: code || '0' }).catch((error) => {
        signal.throwIfAborted();
        refused = explain(error);
        return ask(path);
      });
    let info = await (code === undefined ? ask(path) : withResults());
    this.problem = refused;
    const own = `/sets/${info.id}`;
    while (!signal.aborted) {
      const pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_PLAYER_MS * playersIn(info));
      await new Promise((later) => setTimeout(later, pause));
      if (!document.hidden && !signal.aborted) info = await ask(own).catch(() => info);
    }
  }
}

/** An id that is no id at all is a damaged link, which reloading would not mend. */
function problemIn(error: unknown): string {
  const damaged = error instanceof ApiError && error.code === 'bad_message';
  return damaged ? refusalText({ code: 'set_damaged' }) : explain(error);
}
