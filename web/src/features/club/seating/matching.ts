// Pairing people, or teams, at the least total cost. The method is exact, so what can be avoided is avoided.

import blossom from 'edmonds-blossom-fixed';
import type { Sides } from '../log/records';

/** Each kind of cost outweighs any sum of the kinds after it. Matters of taste are between 0 and `TASTE`. */
export const SITTING_OUT = 1e13;
export const REPEAT = 1e9;
export const TASTE = 1e6;

export interface Matched<T> {
  pairs: [T, T][];
  left: T[];
}

/** Leaves out `leaving` of the items, which must make the rest an even number. */
export function matchUp<T>(
  items: T[],
  cost: (one: T, other: T) => number,
  leaving = 0,
  leavingCost: (item: T) => number = () => 0,
): Matched<T> {
  const edges: [number, number, number][] = [];
  items.forEach((item, one) => {
    for (let other = one + 1; other < items.length; other++)
      edges.push([one, other, cost(item, items[other])]);
    // Somebody who is left out is matched with an empty chair.
    for (let chair = 0; chair < leaving; chair++) edges.push([one, items.length + chair, leavingCost(item)]);
  });
  const most = edges.reduce((highest, edge) => Math.max(highest, edge[2]), 0);
  const mates = blossom(
    edges.map(([one, other, price]) => [one, other, 1 + Math.round(most - price)]),
    true,
  );
  return {
    pairs: items.flatMap((item, one) =>
      mates[one] > one && mates[one] < items.length ? [[item, items[mates[one]]] as [T, T]] : [],
    ),
    left: items.filter((_, one) => mates[one] >= items.length),
  };
}

/** How often two people have been partners, and opponents. `weight` says what each match counts for. */
export class Meetings {
  readonly #counts = new Map<string, Map<string, [partners: number, opponents: number]>>();

  constructor(matches: { sides: Sides }[], weight: (place: number) => number = () => 1) {
    matches.forEach(({ sides }, place) => {
      const seated = sides.flatMap((ids, side) => ids.map((id) => ({ id, side })));
      for (const one of seated) {
        const met = this.#counts.get(one.id) ?? new Map<string, [number, number]>();
        this.#counts.set(one.id, met);
        for (const other of seated) {
          if (!met.has(other.id)) met.set(other.id, [0, 0]);
          (met.get(other.id) as number[])[Number(one.side !== other.side)] += weight(place);
        }
      }
    });
  }

  asPartners(one: string, other: string): number {
    return this.#counts.get(one)?.get(other)?.[0] ?? 0;
  }

  asOpponents(ones: string[], others: string[]): number {
    let count = 0;
    for (const one of ones) for (const other of others) count += this.#counts.get(one)?.get(other)?.[1] ?? 0;
    return count;
  }
}

export function shuffled<T>(items: T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** The circle method: in each of its turns everybody meets somebody new. With an odd number, one meets nobody. */
export function circle<T>(items: T[], turn: number): [T, T | undefined][] {
  const ring = items.length - 1 + (items.length % 2);
  const around = (steps: number) => items[(((turn - 1 + steps) % ring) + ring) % ring];
  const others = Array.from({ length: (ring - 1) / 2 }, (_, step): [T, T] => [
    around(step + 1),
    around(-step - 1),
  ]);
  return [[around(0), items[ring]], ...others];
}
