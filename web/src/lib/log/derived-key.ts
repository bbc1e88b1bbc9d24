// Keys that phones come to without asking each other.

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** A key that all who have `key` come to, and that tells nobody else anything of it. Plain HTTP has no `crypto.subtle`. */
export function derivedKey(key: string, purpose: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(purpose))).slice(0, 24);
}
