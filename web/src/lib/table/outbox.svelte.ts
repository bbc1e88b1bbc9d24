import { onDestroy } from 'svelte';
import { network } from '../network.svelte';
import { toast } from '../toast.svelte';
import { listOf, refusalText, t, type Refusal } from '../words.svelte';
import type { Driver } from './driver';

interface Sent {
  name: string;
  kind: string;
}

/** A player's moves that have no answer yet. Each is made, waits in sight, or is refused with a reason. */
export class Outbox<Action> {
  readonly #driver: () => Pick<Driver<unknown, unknown, unknown, Action>, 'act'>;
  #sent = $state.raw<Sent[]>([]);

  /** Make one as a component is made. */
  constructor(driver: () => Pick<Driver<unknown, unknown, unknown, Action>, 'act'>) {
    this.#driver = driver;
    $effect(() => {
      if (this.waiting) this.#cutOff = true;
    });
    onDestroy(() => {
      if (this.busy && this.#cutOff) toast(t('table-left-unsent', { moves: this.#names }), { tone: 'bad' });
    });
  }

  /** Kept apart from `network`, which forgets a table's lost connection as the table closes. */
  #cutOff = false;

  get #names(): string {
    return listOf(this.#sent.map(({ name }) => name));
  }

  get busy(): boolean {
    return this.#sent.length > 0;
  }

  /** The sentence about what waits for the connection, if anything does. */
  get waiting(): string | undefined {
    return this.busy && !network.online ? t('table-will-send', { moves: this.#names }) : undefined;
  }

  /**
   * Null if the move was made, or else why not. `name` is the move in a word. Moves of one `kind` exclude each
   * other, as a play and a pass do. Another kind, such as a call, goes out behind them.
   */
  async send(action: Action, name: string, kind = 'turn'): Promise<Refusal | string | null> {
    const before = this.#sent.find((each) => each.kind === kind);
    if (before) return t('table-still-sending', { move: before.name });
    const sent = { name, kind };
    if (!this.busy) this.#cutOff = !network.online;
    this.#sent = [...this.#sent, sent];
    try {
      const refusal = await this.#driver().act(action);
      // The news that piled up meanwhile would sweep the screen's own line away.
      if (refusal && this.#cutOff) {
        const why = typeof refusal === 'string' ? refusal : refusalText(refusal);
        toast(t('table-not-made', { move: name, why }), { tone: 'bad' });
      }
      return refusal;
    } finally {
      this.#sent = this.#sent.filter((each) => each !== sent);
    }
  }
}
