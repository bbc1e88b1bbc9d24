// The pads that this browser keeps, each under `hanpan.pad.ID`.

import { randomId } from '../identity';
import { stored } from '../storage';
import { missingFrom, newEdit, type Edit } from './log';
import type { Match } from './match';
import { roundKey } from './reading';

export const PAD_VERSION = 1;
const PREFIX = 'hanpan.pad.';

export interface SavedPad {
  /** Random. Once the pad is shared, knowing it is what lets a phone read and edit. */
  id: string;
  game: string;
  shared: boolean;
  edits: Edit[];
}

/** Lists this page's pads even where the browser will not keep them. */
const savedHere = new Set<string>();

const place = (id: string) => stored<SavedPad | null>(`pad.${id}`, PAD_VERSION, null);

export const isPadId = (text: string) => /^[0-9a-f]{24}$/.test(text);
export const storageKey = (id: string) => PREFIX + id;
export const padPath = ({ game, id }: { game: string; id: string }) => `/pad/${game}/${id}`;

export function loadPad(id: string): SavedPad | undefined {
  const pad = place(id).get();
  return pad && Array.isArray(pad.edits) ? pad : undefined;
}

/** Adds to what is stored and never overwrites it, since another tab may have written there too. */
export function savePad(pad: SavedPad): { pad: SavedPad; kept: boolean } {
  const before = loadPad(pad.id);
  const merged = before && {
    ...pad,
    shared: pad.shared || before.shared,
    edits: [...before.edits, ...missingFrom(before.edits, pad.edits)],
  };
  savedHere.add(pad.id);
  return { pad: merged ?? pad, kept: place(pad.id).set(merged ?? pad) };
}

export function removePad(id: string): void {
  place(id).remove();
}

/** A new pad that holds a match. */
export function padOf({ rules, started, setup, rounds }: Match): SavedPad {
  const entries = rounds.map((round, index) => newEdit(roundKey(index + 1), round));
  const edits = [newEdit('setup', setup), ...entries].map((edit) => ({ ...edit, at: started }));
  return { id: randomId(12), game: rules.game, shared: false, edits };
}

function storedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function padIds(): string[] {
  return [...new Set([...storedIds(), ...savedHere])];
}
