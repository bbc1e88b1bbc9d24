// The pads that this browser keeps, each under `hanpan.pad.ID`.

import { randomId } from '../identity';
import { stored } from '../storage';
import { entryEdit } from './entries';
import { lineupEdits } from './lineups';
import { madeAfter, missingFrom, newEdit, type Edit } from './log';
import type { Match } from './match';
import type { Changes } from './undo';

export const PAD_VERSION = 1;
const PREFIX = 'hanpan.pad.';

export interface SavedPad {
  /** Random. Once the pad is shared, knowing it is what lets a phone read and edit. */
  id: string;
  game: string;
  shared: boolean;
  /** Sharing was ended for all. This id cannot be shared again. */
  ended?: boolean;
  /** When it was put in the bin. */
  binned?: number;
  /** The club's table whose match this is. */
  club?: { id: string; table: string };
  edits: Edit[];
}

/** What a change was, for naming it on Undo and Redo. */
export type Deed =
  | { did: 'enter' | 'correct' | 'delete'; number: number }
  | { did: 'mark'; name: string; more?: number }
  | { did: 'setup' | 'answer' };

/** Lists this page's pads even where the browser will not keep them. */
const savedHere = new Set<string>();

const place = (id: string) => stored<SavedPad | null>(`pad.${id}`, PAD_VERSION, null);

export const changesOf = (id: string) => stored<Changes<Deed>>(`pad-undo.${id}`, 1, { done: [], undone: [] });
export const newPadId = () => randomId(12);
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
  const ended = pad.ended || before?.ended;
  const merged = {
    ...pad,
    shared: !ended && (pad.shared || Boolean(before?.shared)),
    ended,
    binned: before?.binned,
    club: pad.club ?? before?.club,
    edits: before ? [...before.edits, ...missingFrom(before.edits, pad.edits)] : pad.edits,
  };
  savedHere.add(pad.id);
  return { pad: merged, kept: place(pad.id).set(merged) };
}

export function setBinned(id: string, isBinned: boolean): void {
  const pad = loadPad(id);
  if (pad) place(id).set({ ...pad, binned: isBinned ? Date.now() : undefined });
}

export function removePad(id: string): void {
  place(id).remove();
  changesOf(id).remove();
}

/** A new pad that holds a match, with its identity if it has one. */
export function padOf({ rules, id, started, setup, rounds, lineups = [], question }: Match): SavedPad {
  const opening = newEdit('setup', setup);
  const entries = [
    ...rounds.map((round, index) =>
      entryEdit(index + 1, round, question?.unsure.includes(index) ? { open: true } : {}, []),
    ),
    ...(question?.spare ?? []).map((round, index, { length }) =>
      entryEdit(rounds.length + (index + 1) / (length + 1), round, { open: true, spare: true }, []),
    ),
  ];
  const edits = [
    { ...opening, id: id ?? opening.id },
    ...madeAfter([], entries),
    ...lineupEdits(setup, lineups),
  ];
  return {
    id: newPadId(),
    game: rules.game,
    shared: false,
    edits: edits.map((it) => ({ ...it, at: started })),
  };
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
