import { halfDone, type HalfDone } from '../half-done.svelte';
import { setting } from '../setting.svelte';
import { arranged, groupOf, moved, type Order } from './order';

export type Sort = 'rank' | 'suit';

interface Holding {
  hand: string[];
  /** Only a real game remembers its arrangement: a lesson speaks of the cards in the usual order. */
  isLive?: boolean;
  /** The arrangement starts afresh when this changes. */
  deal?: number;
}

interface Sorts {
  /** Of the remembered choice. */
  name: string;
  /** The order in which a view has the hand. */
  usual: Sort;
  /** A card's place in the other order. */
  other(card: string): number;
}

/** How the player holds their cards. It never leaves the page. Make one while a component starts. */
export class Arrangement {
  readonly #holding: () => Holding;
  readonly #sorts: Sorts;
  readonly #sort: { value: Sort };
  readonly #order: HalfDone<Order>;
  /** The cards that are being dragged, and the place that they are over. */
  drag = $state.raw<{ cards: string[]; to?: number }>();

  constructor(holding: () => Holding, sorts: Sorts) {
    this.#holding = holding;
    this.#sorts = sorts;
    const { isLive } = holding();
    const unsaved = $state({ value: sorts.usual });
    this.#sort = isLive ? setting(sorts.name, sorts.usual) : unsaved;
    const blank = () => ({ cards: [], groups: [] });
    this.#order = halfDone<Order>(isLive ? 'order' : null, blank, () => String(holding().deal));
  }

  readonly #settled: string[] = $derived.by(() => {
    const { hand } = this.#holding();
    const { usual, other } = this.#sorts;
    const sorted = this.#sort.value === usual ? hand : [...hand].sort((a, b) => other(a) - other(b));
    return arranged(sorted, this.#order.value);
  });

  readonly #shown: Order = $derived.by(() => {
    const { groups } = this.#order.value;
    const { cards = [], to } = this.drag ?? {};
    return to === undefined ? { cards: this.#settled, groups } : moved(this.#settled, groups, cards, to);
  });

  get cards(): string[] {
    return this.#shown.cards;
  }

  get held(): string[] {
    return this.drag?.cards ?? [];
  }

  /** Nothing if the player has moved cards since. */
  get sortedBy(): Sort | undefined {
    return this.#order.value.cards.length ? undefined : this.#sort.value;
  }

  get nextSort(): Sort {
    if (!this.sortedBy) return this.#sort.value;
    return this.sortedBy === 'rank' ? 'suit' : 'rank';
  }

  groupOf(card: string): number | undefined {
    return groupOf(card, this.#shown);
  }

  sort(by: Sort): void {
    this.#sort.value = by;
    this.#order.clear();
  }

  move(cards: string[], to: number): void {
    this.#order.value = moved(this.#settled, this.#order.value.groups, cards, to);
  }
}
