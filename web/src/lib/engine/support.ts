import { inAppBrowser } from '../device';
import { atTunnel, hasServer } from '../network.svelte';

/** A function that returns a vector, which only WebAssembly with SIMD takes. */
const USES_SIMD = 'AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==';

export const canRunEngine =
  ['Worker', 'WebAssembly', 'DecompressionStream', 'BroadcastChannel'].every((name) => name in globalThis) &&
  WebAssembly.validate(Uint8Array.from(atob(USES_SIMD), (letter) => letter.charCodeAt(0)));

/**
 * Whether the engine would still be here tomorrow, and offline: browsers keep files only over HTTPS. With a
 * server, games in an app's browser stay there, so that a seat can move to the usual browser. So do
 * those at a tunnel's address, which is gone tomorrow.
 */
export const canKeepEngine =
  canRunEngine && 'caches' in globalThis && !(hasServer && inAppBrowser) && !atTunnel;
