import { untrack } from 'svelte';
import type { Board, Looking } from '../../lib/wire';
import { apiPath, patiently, type SeatRound } from './requests';

/** A position: one's own at a live table, the one before a move of a finished round, or a typed one. */
export type Analysed = { table: string } | (SeatRound & { seq: number }) | { typed: Record<string, unknown> };

export interface Question extends Omit<Looking, 'step' | 'position' | 'cards'> {
  cards?: string[];
  game: string;
  of: Analysed;
  /** Tells two positions at one live table apart. */
  decision?: string;
}

function pathOf({ game, of }: Question): string {
  if ('typed' in of) return `/analysis/${game}`;
  return 'table' in of ? `/tables/${of.table}/analysis` : `${apiPath(of)}/${of.seq}/analysis`;
}

const positionIn = (asked?: Question) => JSON.stringify([asked?.game, asked?.of, asked?.decision]);

/** A board that sharpens until it is done, or until the question changes. Make it as a component is made. */
export class Analysing {
  readonly #question: () => Question | undefined;
  #answer = $state.raw<{ to: Question; board?: Board; failure?: unknown }>();
  #tries = $state(0);

  constructor(question: () => Question | undefined) {
    this.#question = question;
    const asked = $derived(JSON.stringify(question()));
    $effect(() => {
      void this.#tries;
      if (!asked) return;
      const leaving = new AbortController();
      untrack(() => this.#ask(JSON.parse(asked), leaving.signal));
      return () => leaving.abort();
    });
  }

  /** Another pair of moves in the same position keeps the ranking in sight, but not the old comparison. */
  get board(): Board | undefined {
    const [asked, answer] = [this.#question(), this.#answer];
    if (!answer?.board || positionIn(asked) !== positionIn(answer.to)) return undefined;
    return this.#isCurrent ? answer.board : { ...answer.board, comparison: null, done: false };
  }

  get failure(): unknown {
    return this.#isCurrent ? this.#answer?.failure : undefined;
  }

  get #isCurrent(): boolean {
    return JSON.stringify(this.#question()) === JSON.stringify(this.#answer?.to);
  }

  again(): void {
    this.#answer = undefined;
    this.#tries += 1;
  }

  async #ask(to: Question, signal: AbortSignal): Promise<void> {
    const { of, whole, move, other, cards } = to;
    const looking = { whole, move, other, cards, position: 'typed' in of ? of.typed : undefined };
    try {
      // The network's first word is of use only where there is nothing to show yet.
      for (let step = whole === false || this.board ? 1 : 0; ; step++) {
        const board = await patiently<Board>(pathOf(to), { body: { ...looking, step }, signal });
        if (signal.aborted) return;
        this.#answer = { to, board };
        if (board.done) return;
      }
    } catch (failure) {
      if (!signal.aborted) this.#answer = { to, failure };
    }
  }
}
