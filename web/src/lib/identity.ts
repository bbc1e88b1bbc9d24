import { setting } from './setting.svelte';
import { stored } from './storage';

/** Random hex digits, two a byte. Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function randomId(bytes = 16): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const savedToken = stored('token', 1, '');

/** The secret that holds this browser's seats. It never goes into a link. */
export function token(): string {
  if (!savedToken.get()) savedToken.set(randomId(24));
  return savedToken.get();
}

/** The name that the player last gave; empty until then. */
export const playerName = setting('name', '');
