import { setting } from './setting.svelte';
import { stored } from './storage';
import { VERSION } from './version';

/** Random hex digits, two a byte. Unlike `crypto.randomUUID`, this works over plain HTTP. */
export function randomId(bytes = 16): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const TOKEN_BYTES = 24;
const RECOVER_WITHIN_MS = 15_000;

const savedToken = stored('token', 1, '');

/** The secret that holds this browser's seats. It never goes into a link. */
export function token(): string {
  if (!savedToken.get()) savedToken.set(randomId(TOKEN_BYTES));
  return savedToken.get();
}

/** The headers of every request to the server. */
export function credentials(bearer = token()): Record<string, string> {
  return { Authorization: `Bearer ${bearer}`, 'Hanpan-Version': VERSION };
}

async function askCookie(action: 'keep' | 'recover', offered: string): Promise<string | undefined> {
  try {
    const response = await fetch(`_api/token/${action}`, {
      method: 'POST',
      headers: credentials(offered),
      signal: AbortSignal.timeout(RECOVER_WITHIN_MS),
    });
    return (await response.json()).token;
  } catch {
    return undefined;
  }
}

/**
 * Copies the token to the server's cookie, or takes it from there if the browser has erased its storage.
 * Call `token` only after this has resolved.
 */
export async function keepToken(): Promise<void> {
  if (savedToken.get()) return void askCookie('keep', token());
  const kept = await askCookie('recover', randomId(TOKEN_BYTES));
  // Another tab may have been quicker.
  if (kept && !savedToken.get()) savedToken.set(kept);
}

/** In letters. `table/messages.py` has it too. */
export const LONGEST_NAME = 20;

/** The name that the player last gave; empty until then. */
export const playerName = setting('name', '');
