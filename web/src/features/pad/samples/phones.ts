// For tests: phones that share a Tichu or Parade pad.
import { withCalls, type TichuRound } from '../../../games/tichu/pad/scoring';
import { Pad } from '../../../lib/pad/pad.svelte';
import { padOf } from '../../../lib/pad/saved';
import { readSetup } from '../../../lib/pad/setup';
import { padRules } from '../rules';

/** Team A's card points; 200 is its double win. */
export const round = (points: number, more = {}): TichuRound => ({
  card_points: [points, points === 200 ? 0 : 100 - points],
  calls: [0, 0, 0, 0],
  first: null,
  ...more,
});

/** Copies of one pad, which is shared if there are several. Each has an id of its own, so that they do not meet in storage. */
export function phones(count: number, game = 'tichu'): Pad[] {
  const rules = padRules(game);
  const setup = readSetup(rules, { players: ['Ana', 'Ben', 'Cho', 'Dan'] });
  const match = { rules, started: Date.now(), setup, rounds: [] };
  const { edits } = padOf(match);
  return Array.from({ length: count }, () => Pad.open(rules, { ...padOf(match), shared: count > 1, edits })!);
}

export function meet(...pads: Pad[]): void {
  for (const pad of pads) for (const other of pads) pad.receive(other.edits);
}

export const enter = (pad: Pad, points: number, more = {}) =>
  pad.save(pad.reading.next, withCalls(round(points, more), pad.reading.next.marks));

export const cardPoints = (rounds: object[]) => rounds.map((each) => (each as TichuRound).card_points[0]);
export const pointsOf = (pad: Pad) => cardPoints(pad.reading.match.rounds);

/** Stands in for `localStorage`, whose items are its keys. */
export function emptyStorage(): Storage {
  const items: Record<string, string> = {};
  return Object.setPrototypeOf(items, {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => delete items[key],
  });
}
