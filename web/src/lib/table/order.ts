// The order of a hand that its player has arranged.

export interface Order {
  /** Empty until a card is moved. It may name cards that have been played since. */
  cards: string[];
  groups: string[][];
}

/** The hand in the player's order. A new card goes where sorting would put it, but never into a group. */
export function arranged(sorted: string[], { cards, groups }: Order): string[] {
  const result = cards.filter((card) => sorted.includes(card));
  const grouped = groups.flat();
  for (const [place, card] of sorted.entries()) {
    if (result.includes(card)) continue;
    const next = result.findIndex((other) => !grouped.includes(other) && sorted.indexOf(other) > place);
    result.splice(next < 0 ? result.length : next, 0, card);
  }
  return result;
}

/** With `moving` side by side, from the place `to`. Several become a group, and one joins a group that it splits. */
export function moved(shown: string[], groups: string[][], moving: string[], to: number): Order {
  const stays = (card: string) => shown.includes(card) && !moving.includes(card);
  const rest = shown.filter(stays);
  const others = groups.map((group) => group.filter(stays));
  let at = Math.max(0, Math.min(to, rest.length));
  const split = others.find((group) => group.includes(rest[at - 1]) && group.includes(rest[at]));
  const together = shown.filter((card) => moving.includes(card));
  if (together.length > 1) {
    while (split?.includes(rest[at])) at += 1;
    others.push(together);
  } else {
    split?.push(...together);
  }
  return {
    cards: [...rest.slice(0, at), ...together, ...rest.slice(at)],
    groups: others.filter((group) => group.length > 1),
  };
}

/** The place of the card's group. The last card that is left of a group is in none. */
export function groupOf(card: string, { cards, groups }: Order): number | undefined {
  const place = groups.findIndex((group) => group.includes(card));
  return groups[place]?.some((other) => other !== card && cards.includes(other)) ? place : undefined;
}
