import { untrack } from 'svelte';
import { gameSpec } from '../../games';
import { explain } from '../../lib/api';
import type { Action } from '../../lib/content';
import { setting } from '../../lib/setting.svelte';
import type { Pointed } from '../../lib/table/driver';
import type { LiveTable } from '../../lib/table/live.svelte';
import { toast } from '../../lib/toast.svelte';
import type { Hint, HintAt } from '../../lib/wire';
import { t } from '../../lib/words.svelte';
import { purposeOf } from '../../lib/table/purpose';
import { patiently } from './requests';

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
  #answer = $state.raw<{ decision: string; hint: Hint }>();

  constructor(live: LiveTable) {
    this.#live = live;
    const wanted = $derived(this.wanted ? this.#decision : undefined);
    $effect(() => {
      if (!wanted) return;
      const leaving = new AbortController();
      untrack(() => this.#fetch(wanted, leaving.signal));
      return () => leaving.abort();
    });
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

  get hint(): Hint | undefined {
    return this.wanted && this.#answer?.decision === this.#decision ? this.#answer.hint : undefined;
  }

  get pointed(): Pointed | undefined {
    if (!this.hint) return undefined;
    const { cards, action, to } = this.hint.move;
    const { hintButtons } = gameSpec(this.#live.table.game).table.value;
    const gifts = Object.fromEntries(to.map((seat, place) => [seat, cards[place]]));
    return { cards, buttons: hintButtons(action as unknown as Action), gifts, plan: this.hint.plan };
  }

  toggle(): void {
    this.#askedAt = this.shown ? undefined : this.#decision;
    everyTurn.value = false;
  }

  async #fetch(decision: string, signal: AbortSignal): Promise<void> {
    try {
      const { seq, hint } = await patiently<HintAt>(`/tables/${this.#live.table.id}/hint`, { signal });
      if (hint) {
        this.#answer = { decision, hint };
      } else if (seq === this.#live.frame.seq) {
        this.#askedAt = undefined;
        toast(t('coach-hint-idle'));
      }
    } catch (error) {
      if (signal.aborted) return;
      this.#askedAt = undefined;
      toast(explain(error), { tone: 'bad' });
    }
  }
}
