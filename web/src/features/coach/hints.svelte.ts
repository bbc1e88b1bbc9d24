import { untrack } from 'svelte';
import { gameSpec } from '../../games';
import { explain, type ApiError } from '../../lib/api';
import type { Action } from '../../lib/content';
import { setting } from '../../lib/setting.svelte';
import type { Pointed } from '../../lib/table/driver';
import type { LiveTable } from '../../lib/table/live.svelte';
import { toast } from '../../lib/toast.svelte';
import type { Comparison, ShownMove } from '../../lib/wire';
import { purposeOf } from '../../lib/table/purpose';
import { Analysing, type Question } from './analysing.svelte';

export const everyTurn = setting('hints-every-turn', false);
export const tracking = setting('tracker', false);

/** What every game's view has. */
interface View {
  phase: string;
  hand: string[];
  log: { kind: string }[];
}

/** The hints of one live table. Make it while a component starts. */
export class Hints {
  readonly #live: LiveTable;
  #askedAt = $state<string>();
  #numbersAt = $state<string>();
  readonly #analysing: Analysing;

  constructor(live: LiveTable) {
    this.#live = live;
    this.#analysing = new Analysing(() => (this.wanted ? this.#question : undefined));
    $effect(() => {
      const { failure } = this.#analysing;
      if (!failure) return;
      this.#askedAt = undefined;
      // Hints at every turn may come too late for a turn.
      const isLate = everyTurn.value && (failure as ApiError).code === 'nothing_to_decide';
      if (!isLate) untrack(() => toast(explain(failure), { tone: 'bad' }));
    });
  }

  get table(): LiveTable['table'] {
    return this.#live.table;
  }

  get selected(): string[] {
    return this.#live.selected;
  }

  get #question(): Question {
    const { table, selected } = this.#live;
    return {
      game: table.game,
      of: { table: table.id },
      decision: this.#decision,
      whole: false,
      cards: selected,
    };
  }

  /** Whether to offer the hint button. The server checks again on every request. */
  get allowed(): boolean {
    const { table, seat } = this.#live;
    const alone = table.seats.filter(({ kind }) => kind === 'person').length === 1;
    const open = table.settings.hints || (alone && purposeOf(table)?.kind !== 'deal');
    return open && seat !== null && table.stage === 'playing';
  }

  get #myTurn(): boolean {
    return this.#live.table.waiting.some((seat) => seat === this.#live.seat);
  }

  /** Identifies the choice that the player faces. Another player's being ready does not change it. */
  get #decision(): string {
    const { phase, hand, log } = this.#live.frame.view as View;
    return `${phase} ${this.#myTurn} ${hand} ${log.filter(({ kind }) => kind !== 'ready').length}`;
  }

  get wanted(): boolean {
    return this.allowed && (this.#askedAt === this.#decision || (everyTurn.value && this.#myTurn));
  }

  /** The strip stays between turns, so that the table does not jump. */
  get shown(): boolean {
    return this.wanted || (this.allowed && everyTurn.value);
  }

  /** It comes a moment before its reason. */
  get move(): ShownMove | undefined {
    return this.#analysing.board?.moves[0]?.move;
  }

  /** With the cards that the player has selected, if they make a move, or else with a natural one. */
  get comparison(): Comparison | undefined {
    return this.#analysing.board?.comparison ?? undefined;
  }

  get pointed(): Pointed | undefined {
    if (!this.move) return undefined;
    const { cards, action, to } = this.move;
    const { hintButtons } = gameSpec(this.#live.table.game).table.value;
    const gifts = Object.fromEntries(to.map((seat, place) => [seat, cards[place]]));
    return { cards, buttons: hintButtons(action as unknown as Action), gifts };
  }

  get showsNumbers(): boolean {
    return this.wanted && this.#numbersAt === this.#decision;
  }

  set showsNumbers(shows: boolean) {
    this.#numbersAt = shows ? this.#decision : undefined;
  }

  toggle(): void {
    this.#askedAt = this.shown ? undefined : this.#decision;
    everyTurn.value = false;
    if (this.wanted) this.#analysing.again();
  }
}
