import { untrack } from 'svelte';
import { halfDone, type HalfDone } from '../../../lib/half-done.svelte';
import { afterThinking } from '../../../lib/table/ahead';
import { Outbox } from '../../../lib/table/outbox.svelte';
import { toast } from '../../../lib/toast.svelte';
import type { ParadeAction } from '../../../lib/wire';
import { refusalText, t, type Refusal } from '../../../lib/words.svelte';
import type { ParadeDriver } from './types';

function explain(why: Refusal | string): void {
  toast(typeof why === 'string' ? why : refusalText(why));
}

interface Tapped {
  phase: string;
  cards: string[];
  /** The card is to be played on the player's turn, if it then takes none but these. */
  ahead?: string[];
}

/** The card that a player is previewing, or the two that they mean to keep. It outlasts others' moves and a reload. */
export class Choosing {
  readonly #driver: () => ParadeDriver;
  readonly #tapped: HalfDone<Tapped>;
  readonly outbox: Outbox<ParadeAction>;

  constructor(driver: () => ParadeDriver) {
    this.#driver = driver;
    const blank = () => ({ phase: '', cards: [] });
    const about = () => String(driver().takenBack || '');
    this.#tapped = halfDone<Tapped>(driver().isLive ? 'choice' : null, blank, about);
    this.outbox = new Outbox(driver);
    $effect(() => driver().select?.(this.cards));

    const due = $derived(this.isAhead && !driver().frame.choices?.why_no_play);
    $effect(() => (due ? untrack(() => this.#playAhead()) : undefined));
  }

  /** The previewed card waits for the player's turn. */
  get isAhead(): boolean {
    return !!this.#tapped.value.ahead && !!this.play;
  }

  get mayPlayAhead(): boolean {
    const { isLive, frame } = this.#driver();
    return !!isLive && !!this.play && frame.choices?.why_no_play?.code === 'not_your_turn';
  }

  #playAhead(): (() => void) | undefined {
    const agreed = this.#tapped.value.ahead ?? [];
    if (this.gained.some((card) => !agreed.includes(card))) {
      this.#tapped.value.ahead = undefined;
      return void explain(t('parade-ahead-dropped'));
    }
    return afterThinking(this.#driver(), 'play', () => {
      this.#tapped.value.ahead = undefined;
      this.confirm();
    });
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

  /** Makes the chosen move, or sets it aside for the player's turn, or says why not. */
  confirm(): void {
    const { view, choices } = this.#driver().frame;
    if (view.phase === 'keep') {
      if (this.keep) this.#send({ do: 'keep', cards: this.keep.cards });
      else explain({ code: view.kept.length ? 'already_kept' : 'keep_two' });
    } else if (this.isAhead || this.mayPlayAhead) {
      this.#tapped.value.ahead = this.isAhead ? undefined : this.gained;
      this.#driver().endCover?.();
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
