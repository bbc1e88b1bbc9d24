import { untrack } from 'svelte';
import { explain } from '../../lib/api';
import { setting } from '../../lib/setting.svelte';
import type { Pointed } from '../../lib/table/driver';
import type { LiveTable } from '../../lib/table/live.svelte';
import { toast } from '../../lib/toast.svelte';
import type { Hint, HintAt, ParadeView, TichuView } from '../../lib/wire';
import { t } from '../../lib/words.svelte';
import { purposeOf } from './purpose';
import { patiently } from './requests';

export const everyTurn = setting('hints-every-turn', false);
export const tracking = setting('tracker', false);

const BUTTONS: Record<string, string> = {
  pass: 'pass',
  call_tichu: 'tichu',
  call_grand: 'grand',
  no_grand: 'no-grand',
};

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

  /** The server decides; this only keeps a button from being offered in vain. */
  get allowed(): boolean {
    const { table, seat } = this.#live;
    const alone = table.seats.filter(({ kind }) => kind === 'person').length === 1;
    const open = table.settings.hints || (alone && purposeOf(table)?.kind !== 'deal');
    return open && seat !== null && table.stage === 'playing';
  }

  get #myTurn(): boolean {
    return this.#live.table.waiting.some((seat) => seat === this.#live.seat);
  }

  /** Changes when the question before the player does, and not when somebody else is merely ready. */
  get #decision(): string {
    const { phase, hand, log } = this.#live.frame.view as TichuView | ParadeView;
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
    const { cards, action } = this.hint.move;
    const buttons = [BUTTONS[String(action.do)], `gift-${action.to}`];
    if (action.do === 'play') buttons.push(`wish-${action.wish ?? 'none'}`, `reading-${action.phoenix}`);
    return { cards, buttons };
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
