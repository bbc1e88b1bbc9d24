// How plays are drawn and offered. Which plays are legal is the server's word.
import { rankMark, tichuFace } from '../cards/notation';
import type { Combination, Played, TichuView } from './types';

/** A play's cards, with the Phoenix showing the value that it took. */
export function faces({ cards, phoenix, rank }: Combination): string[] {
  return cards.map((card) => (card === 'phoenix' ? `phoenix=${phoenix ?? rank}` : card));
}

/** The plays to show. The Dog stays until the next lead, and a round's last trick until the next deal. */
export function playsOnTable({ trick, log, phase }: Pick<TichuView, 'trick' | 'log' | 'phase'>): Played[] {
  if (trick.length) return trick;
  const tricks: Played[][] = [[]];
  for (const event of log) {
    if (event.kind === 'played') tricks[0].push(event);
    if (event.kind === 'collected' || event.kind === 'lead_passed') tricks.unshift([]);
  }
  const last = tricks.find((plays) => plays.length) ?? [];
  return last[0]?.combination.kind === 'dog' || phase === 'deal' || phase === 'over' ? last : [];
}

/** Whether some play uses a card of this one's rank. The list names only one suit of each. */
export function isUseful(card: string, plays: Combination[]): boolean {
  if (card === 'phoenix') return plays.some((play) => play.kind !== 'bomb');
  const { rank } = tichuFace(card);
  return plays.some((play) =>
    play.cards.some((each) => each === card || (rank && tichuFace(each).rank === rank)),
  );
}

export function lowestFirst(plays: Combination[]): Combination[] {
  return [...plays].sort((a, b) => a.cards.length - b.cards.length || a.rank - b.rank);
}

export interface Shortcut {
  /** The kind that it stands for on a lead; otherwise its ranks are its name. */
  kind?: Combination['kind'];
  /** Each tap selects the next of these. */
  plays: Combination[];
}

const LEAD_KINDS = ['straight', 'pair_run', 'full_house', 'triple', 'pair'] as const;

function withDistinctCards(plays: Combination[]): Combination[] {
  const key = (play: Combination) => [...play.cards].sort().join();
  return [...new Map(plays.map((play) => [key(play), play])).values()];
}

/** On a lead, one shortcut for each kind; on a trick, one for each rank that beats it. Bombs have a button. */
export function shortcuts(plays: Combination[], leading: boolean): Shortcut[] {
  const usesPhoenix = (play: Combination) => Number(play.cards.includes('phoenix'));
  const ordered = withDistinctCards(plays.filter((play) => play.kind !== 'bomb')).sort(
    (a, b) => usesPhoenix(a) - usesPhoenix(b) || b.cards.length - a.cards.length || a.rank - b.rank,
  );
  if (leading) {
    const kinds = LEAD_KINDS.map((kind) => ({ kind, plays: ordered.filter((play) => play.kind === kind) }));
    return kinds.filter((shortcut) => shortcut.plays.length);
  }
  const ranks = [...new Set(ordered.map((play) => play.rank))];
  return ranks.map((rank) => ({ plays: ordered.filter((play) => play.rank === rank) }));
}

/** A play in a few characters: `99`, `KKK+`, `5–9`. */
export function shorthand({ kind, rank, cards }: Combination): string {
  const mark = rankMark(rank);
  const joint = rank === 10 ? ' ' : '';
  if (kind === 'straight') return `${rankMark(rank - cards.length + 1)}–${mark}`;
  if (kind === 'pair_run') return `${rankMark(rank - cards.length / 2 + 1)}–${mark}`;
  if (kind === 'full_house') return `${[mark, mark, mark].join(joint)}+`;
  return cards.map(() => mark).join(joint);
}
