// What the judge lists for a hand, in the order in which the page shows it.
import type { Answer } from '../../../lib/ruling.svelte';

export interface ListedPlay {
  kind: string;
  cards: string[];
  /** The rank that the Phoenix stands for. */
  phoenix: number | null;
  name: string;
}

export interface Listing extends Answer {
  plays?: ListedPlay[];
  /** The wish, unless the table has met it. */
  wish?: number | null;
}

/** What sheds most cards comes first, and bombs, which are the last resort, last. */
const KINDS = ['straight', 'pair_run', 'full_house', 'triple', 'pair', 'single', 'dog', 'bomb'];

export function byKind(plays: ListedPlay[]): { kind: string; plays: ListedPlay[] }[] {
  return KINDS.map((kind) => ({ kind, plays: plays.filter((play) => play.kind === kind) })).filter(
    (group) => group.plays.length,
  );
}

/** The cards as they are drawn, with the Phoenix's rank on it. */
export function facesOf({ cards, phoenix }: ListedPlay): string[] {
  return cards.map((card) => (card === 'phoenix' && phoenix ? `phoenix=${phoenix}` : card));
}
