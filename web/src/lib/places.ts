/** Each one's place, from 1. `compare` puts the better first, as for `sort`. Equals share a place. */
export function placesOf<T>(items: T[], compare: (a: T, b: T) => number): number[] {
  return items.map((item) => 1 + items.filter((other) => compare(other, item) < 0).length);
}
