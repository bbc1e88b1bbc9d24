import { GAMES } from '../../games';
import { setting } from '../../lib/setting.svelte';
import { hasMessage, lang, t } from '../../lib/words.svelte';

/** The game that was last played or looked at, whose progress the page opens on. */
export const shownGame = setting('progress-game', GAMES[0]);

export const now = () => Date.now() / 1000;

export function dayOf(time: number): string {
  return new Date(time * 1000).toLocaleDateString(lang(), { month: 'short', day: 'numeric' });
}

/** A file from another version may have a name that this one cannot say. */
export function named(prefix: string, name: string): string {
  return hasMessage(prefix + name) ? t(prefix + name) : name;
}
