import { api } from './api';
import { hasServer } from './network.svelte';
import { linkTo } from './router.svelte';
import type { Site } from './wire';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The names of the bots that the server offers for a game, besides the levels. */
export async function ownBots(game: string): Promise<string[]> {
  const site = await api<Site>('/site').catch(() => undefined);
  return site?.own_bots?.[game] ?? [];
}

/** What the server says of itself, on its own machine. */
export async function ownSite(): Promise<Site | undefined> {
  return hasServer && LOOPBACK.test(location.hostname)
    ? api<Site>('/site').catch(() => undefined)
    : undefined;
}

/** A link that works on other devices. On the server's own machine, `localhost` would not. */
export async function linkForOthers(path: string): Promise<string> {
  const site = await ownSite();
  return site?.address ? `${site.address.replace(/\/$/, '')}/#${path}` : linkTo(path);
}
