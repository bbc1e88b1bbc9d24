import { untrack } from 'svelte';
import { halfDone, type HalfDone } from '../../../lib/half-done.svelte';
import { Outbox } from '../../../lib/table/outbox.svelte';
import { t, type Refusal } from '../../../lib/words.svelte';
import type { Seating } from './seating';
import type { Combination, TichuAction, TichuPreview } from './types';

const REFUSAL_MS = 6000;

type Play = Extract<TichuAction, { do: 'play' }>;

/** What must still be asked before a play is sent. */
export type Question = { ask: 'reading'; readings: Combination[] } | { ask: 'wish'; play: Play };

interface Chosen {
  picked: string[];
  placed: Record<number, string | undefined>;
}

/** The move that the player is putting together. It outlasts updates and a reload, and ends with its phase. */
export class Draft {
  readonly #table: Seating;
  readonly #chosen: HalfDone<Chosen>;
  #previewed = $state.raw<{ cards: string; frame: unknown; answer: TichuPreview | null }>();

  readonly outbox: Outbox<TichuAction>;
  /** The seat chosen for the next exchange card, or for the Dragon's trick. */
  target = $state<number>();
  question = $state.raw<Question>();
  refusal = $state.raw<Refusal | string>();

  constructor(table: Seating) {
    this.#table = table;
    const stage = $derived.by(() => {
      const { phase, rounds, seat } = table.view;
      return `${seat} ${rounds.length} ${phase === 'grand' || phase === 'exchange' ? phase : 'play'}`;
    });
    const blank = () => ({ picked: [], placed: {} });
    this.#chosen = halfDone<Chosen>(table.driver.isLive ? 'draft' : null, blank, () => stage);
    this.outbox = new Outbox(() => table.driver);
    const top = $derived(`${table.view.phase} ${table.view.trick.at(-1)?.combination.cards}`);
    const myTurn = $derived(table.myTurn);

    $effect.pre(() => {
      void stage;
      this.refusal = this.target = undefined;
    });
    $effect.pre(() => {
      void top;
      this.question = this.target = undefined;
    });
    $effect.pre(() => {
      if (myTurn) this.refusal = undefined;
    });
    $effect.pre(() => {
      const { hand } = table.view;
      this.#picked = untrack(() => this.#picked).filter((card) => hand.includes(card));
    });
    $effect(() => {
      void [this.selected, table.driver.frame];
      untrack(() => this.check());
    });
    $effect(() => table.driver.select?.(this.selected));
    $effect(() => {
      if (!this.refusal) return;
      const timer = setTimeout(() => (this.refusal = undefined), REFUSAL_MS);
      return () => clearTimeout(timer);
    });
  }

  get #picked(): string[] {
    return this.#chosen.value.picked;
  }

  set #picked(cards: string[]) {
    this.#chosen.value.picked = [...cards];
  }

  /** The cards of the exchange, by the seat that they are for. */
  get placed(): Chosen['placed'] {
    return this.#chosen.value.placed;
  }

  /** In the order of the hand. */
  get selected(): string[] {
    return this.#table.view.hand.filter((card) => this.#picked.includes(card));
  }

  /** Whether the selection can be played. Just after a tap it may still be about the last selection. */
  get preview(): TichuPreview | null {
    if (!this.selected.length) return null;
    const isAnswered = this.#previewed?.cards === this.selected.join();
    return (isAnswered ? null : this.#listed()) ?? this.#previewed?.answer ?? null;
  }

  isSelected(cards: string[]): boolean {
    return cards.length === this.selected.length && cards.every((card) => this.#picked.includes(card));
  }

  select(cards: string[]): void {
    this.#picked = cards;
    this.refusal = undefined;
  }

  clear(): void {
    this.select([]);
    this.#chosen.value.placed = {};
    this.target = undefined;
  }

  tapCard(card: string): void {
    const wasPicked = this.#picked.includes(card);
    if (this.#table.view.phase !== 'exchange') {
      this.select(wasPicked ? this.#picked.filter((each) => each !== card) : [...this.#picked, card]);
      return;
    }
    const holder = Object.keys(this.placed).find((seat) => this.placed[Number(seat)] === card);
    if (holder) this.placed[Number(holder)] = undefined;
    this.select(wasPicked || (holder && this.target === undefined) ? [] : [card]);
    if (this.target !== undefined) this.tapSlot(this.target);
  }

  /** Gives the selected card to a seat. With none selected, takes its card back, or chooses the seat. */
  tapSlot(seat: number): void {
    const [card] = this.selected;
    this.target = card || this.placed[seat] || this.target === seat ? undefined : seat;
    this.placed[seat] = card;
    this.select([]);
  }

  async send(action: TichuAction): Promise<void> {
    this.question = this.refusal = undefined;
    const kind = action.do === 'call_tichu' ? 'call' : 'turn';
    const refusal = await this.outbox.send(action, t('tichu-move-name', { move: action.do }), kind);
    if (!refusal) return;
    this.refusal = refusal;
    // A lesson answers in a sentence when it wants other cards, so these go back.
    if (typeof refusal === 'string' && !this.#table.driver.isLive) this.#picked = [];
  }

  async pass(): Promise<void> {
    this.select([]);
    await this.send({ do: 'pass' });
  }

  /** Plays the selection, after asking for the Phoenix's value and the wish where they apply. */
  async play(): Promise<void> {
    const cards = this.selected;
    const preview = await this.check();
    if (!this.isSelected(cards)) return;
    const readings = preview?.readings ?? [];
    if (readings.length > 1) this.question = { ask: 'reading', readings };
    else if (readings.length === 1) await this.playAs(readings[0]);
    else if (preview?.refusal) this.refusal = preview.refusal;
    else await this.playAs({ cards, phoenix: null });
  }

  async playAs({ cards, phoenix }: Pick<Combination, 'cards' | 'phoenix'>): Promise<void> {
    const play: Play = { do: 'play', cards, ...(phoenix ? { phoenix } : {}) };
    if (cards.includes('mahjong')) this.question = { ask: 'wish', play };
    else await this.send(play);
  }

  /** What the list of legal plays says of the selection. It needs no answer from the server. */
  #listed(): TichuPreview | null {
    const plays = this.#table.choices?.plays ?? [];
    const readings = plays.filter((play) => this.isSelected(play.cards)).sort((a, b) => b.rank - a.rank);
    return readings.length ? { combination: readings[0], readings, refusal: null } : null;
  }

  /** What the table says of the selection as things now stand. */
  async check(): Promise<TichuPreview | null> {
    const { driver, view } = this.#table;
    const { frame } = driver;
    const selected = this.selected;
    const cards = selected.join();
    if (!selected.length || view.phase === 'grand' || view.phase === 'exchange') {
      this.#previewed = undefined;
      return null;
    }
    const known = this.#previewed;
    if (known?.answer && known.cards === cards && known.frame === frame) return known.answer;
    const answer = (await driver.preview?.(selected)) ?? this.#listed();
    if (this.isSelected(selected)) this.#previewed = { cards, frame, answer };
    return answer;
  }
}
