// The registry. The order is the order on every page.
import type { CardNamer } from '../lib/catalogue';
import type { GameSpec } from '../lib/game';
import { parade } from './parade';
import { tichu } from './tichu';

// prettier-ignore
export const GAME_SPECS: GameSpec[] = [
  tichu,
  parade,
];

export const GAMES = GAME_SPECS.map(({ name }) => name);

/** Throws for an unknown name. A route's `:game` is always a known one. */
export function gameSpec(name: string): GameSpec {
  const spec = GAME_SPECS.find((each) => each.name === name);
  if (!spec) throw new Error(`There is no game ${name}`);
  return spec;
}

/** The game in whose notation this card is written. */
export function gameOfCard(card: string): GameSpec | undefined {
  return GAME_SPECS.find(({ cards }) => cards.isCard(card));
}

/** A card that no game knows is named as it is written. */
export const nameAnyCard: CardNamer = (card, say) => gameOfCard(card)?.cards.name(card, say) ?? card;
