import { halfDone, type HalfDone } from '../../../lib/half-done.svelte';
import { Outbox } from '../../../lib/table/outbox.svelte';
import { toast } from '../../../lib/toast.svelte';
import type { ParadeAction } from '../../../lib/wire';
import { refusalText, t, type Refusal } from '../../../lib/words.svelte';
import type { ParadeDriver } from './types';

function explain(why: Refusal | string): void {
  toast(typeof why === 'string' ? why : refusalText(why));
}

/** The card that a player is previewing, or the two that they mean to keep. It outlasts others' moves and a reload. */
export class Choosing {
  readonly #driver: () => ParadeDriver;
  readonly #tapped: HalfDone<{ phase: string; cards: string[] }>;
  readonly outbox: Outbox<ParadeAction>;

  constructor(driver: () => ParadeDriver) {
    this.#driver = driver;
    this.#tapped = halfDone(driver().isLive ? 'choice' : null, () => ({ phase: '', cards: [] as string[] }));
    this.outbox = new Outbox(driver);
  }

  get cards(): string[] {
    const { view, choices } = this.#driver().frame;
    if (!choices || view.phase !== this.#tapped.value.phase) return [];
    return this.#tapped.value.cards.filter((card) => view.hand.includes(card));
  }

  get play() {
    return this.#driver().frame.choices?.plays.find(({ card }) => card === this.cards[0]);
  }

  get keep() {
    return this.#driver().frame.choices?.keeps.find(({ cards }) =>
      cards.every((it) => this.cards.includes(it)),
    );
  }

  /** The cards that would join the player's collection. */
  get gained(): string[] {
    if (this.play) return this.play.taken.map(({ card }) => card);
    return this.#driver().frame.view.kept.length ? [] : this.cards;
  }

  tap(card: string): void {
    const { phase } = this.#driver().frame.view;
    const again = this.cards.includes(card);
    if (phase === 'keep') {
      const cards = again ? this.cards.filter((other) => other !== card) : [...this.cards, card].slice(-2);
      this.#tapped.value = { phase, cards };
    } else if (again) {
      this.confirm();
    } else {
      this.#tapped.value = { phase, cards: [card] };
    }
  }

  clear(): void {
    this.#tapped.clear();
  }

  /** Makes the chosen move, or says why not. */
  confirm(): void {
    const { view, choices } = this.#driver().frame;
    if (view.phase === 'keep') {
      if (this.keep) this.#send({ do: 'keep', cards: this.keep.cards });
      else explain({ code: view.kept.length ? 'already_kept' : 'keep_two' });
    } else if (choices?.why_no_play) {
      explain(choices.why_no_play);
    } else if (this.play) {
      this.#send({ do: 'play', card: this.play.card });
    } else {
      explain(t('parade-how'));
    }
  }

  async #send(action: ParadeAction): Promise<void> {
    const sent = this.#tapped.value;
    const refusal = await this.outbox.send(action, t(`parade-${action.do}`));
    if (refusal) explain(refusal);
    else if (this.#tapped.value === sent) this.clear();
  }
}
