// The next match at the same table. On a shared pad it is announced, so that the other phones can follow.

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { EDIT, firstValue, isKey, newEdit } from '../../lib/log/edits';
import type { Pad } from '../../lib/pad/pad.svelte';
import { loadPad, originEdit, originOf, savePad, setBinned, type SavedPad } from '../../lib/pad/saved';
import { startPad } from './pads';

/** With the new pad's first edit, a phone can follow before the server has that pad. */
const REMATCH = v.object({ pad: v.custom<string>(isKey), opening: EDIT });

/** The rematch that somebody has announced on this pad. */
export const rematchOf = ({ edits }: Pad) => firstValue(edits, 'rematch', REMATCH);

/** It tells nothing of this pad's id. Plain HTTP has no `crypto.subtle`. */
const nextId = ({ id }: Pad) =>
  bytesToHex(hmac(sha256, utf8ToBytes(id), utf8ToBytes('rematch'))).slice(0, 24);

/** Begins the rematch, or joins the one that has begun. Phones that tap at once, or offline, come to one pad. */
export function joinRematch(pad: Pad): SavedPad {
  const origin = originOf(pad.edits);
  if (!pad.shared && !origin) return startPad(pad.game, pad.setup);
  const announced = rematchOf(pad);
  const rematch = announced ?? { pad: nextId(pad), opening: newEdit('setup', pad.setup) };
  if (!announced) pad.add([newEdit('rematch', rematch)]);
  setBinned(rematch.pad, false);
  const edits = [
    rematch.opening,
    ...(origin ? [originEdit({ ...origin, rematch: origin.rematch + 1 })] : []),
  ];
  return loadPad(rematch.pad) ?? savePad({ id: rematch.pad, game: pad.game, shared: pad.shared, edits }).pad;
}
