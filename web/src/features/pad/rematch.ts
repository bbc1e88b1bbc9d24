// The next match at the same table. On a shared pad it is announced, so that the other phones can follow.

import { newEdit, type Edit } from '../../lib/pad/log';
import type { Pad } from '../../lib/pad/pad.svelte';
import { isPadId, loadPad, savePad, setBinned, type SavedPad } from '../../lib/pad/saved';
import { startPad } from './pads';

interface Rematch {
  pad: string;
  /** The new pad's first edit. With it, a phone can follow before the server has that pad. */
  opening: Edit;
}

/** The rematch that somebody has announced on this pad. */
export function rematchOf({ edits }: Pad): Rematch | undefined {
  return edits
    .flatMap(({ key, value }) => (key === 'rematch' && value ? (value as Rematch) : []))
    .find(({ pad, opening }) => isPadId(pad) && opening?.key === 'setup' && Array.isArray(opening.replaces));
}

/** Phones that tap Rematch at once, or offline, must come to one pad. The new id does not give away the old. */
function nextPadId({ id, reading }: Pad): string {
  return (BigInt(`0x${id}`) ^ BigInt(`0x${reading.match.id}`)).toString(16).padStart(id.length, '0');
}

/** Begins the rematch, or joins the one that has begun. */
export function joinRematch(pad: Pad): SavedPad {
  if (!pad.shared) return startPad(pad.game, pad.setup);
  const announced = rematchOf(pad);
  const rematch = announced ?? { pad: nextPadId(pad), opening: newEdit('setup', pad.setup) };
  if (!announced) pad.add([newEdit('rematch', rematch)]);
  setBinned(rematch.pad, false);
  const blank = { id: rematch.pad, game: pad.game, shared: true, edits: [rematch.opening] };
  return loadPad(rematch.pad) ?? savePad(blank).pad;
}
