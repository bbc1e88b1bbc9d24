import { atTunnel } from '../../lib/network.svelte';

/** Called once, before the first page. Only a tunnel's address loads anything for it. */
export async function arrive(): Promise<void> {
  if (atTunnel) await (await import('./arrival')).arrive();
}
