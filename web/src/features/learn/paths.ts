// The addresses of the pages that teach, and the ways from one to the next.
import { inTab } from '../../lib/storage';
import { cafe } from '../house';

export function lessonPath(game: string, id: string): string {
  return `/learn/${game}/lesson/${id}`;
}

/** With `players`, the short guide for that number of them. */
export function guidePath(game: string, players?: number | string): string {
  return `/learn/${game}/guide${players ? `/${players}` : ''}`;
}

export const slidePath = (game: string, id: string) => `${guidePath(game)}?step=${id}`;
export const filmPath = (game: string) => `/learn/${game}/film`;
export const helpPath = (game: string) => `/learn/${game}/help`;

/**
 * The table that this tab serves: the address of its pad, to which each round's count leads back, and its
 * number of players if that has a short guide of its own.
 */
export const tableInUse = (game: string) => inTab<{ pad?: string; players?: number }>(`table of ${game}`);

export function padPath(game: string): string {
  const { pad, players } = tableInUse(game).get() ?? {};
  return pad ?? `/pad/${game}${players ? `?players=${players}` : ''}`;
}

/** Where closing the film, the guide or the help leads. A café's guest knows only its first screen. */
export const learnHome = (game: string) => (cafe() ? '#/' : `#/learn/${game}`);
