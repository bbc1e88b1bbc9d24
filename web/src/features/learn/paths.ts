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

/** The address of the pad on which this tab last kept the game's score. Each round's count leads back to it. */
export const padInUse = (game: string) => inTab<string>(`pad of ${game}`);

/** Where closing the film, the guide or the help leads. A café's guest knows only its first screen. */
export const learnHome = (game: string) => (cafe() ? '#/' : `#/learn/${game}`);
