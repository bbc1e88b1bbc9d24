// The pads that this browser keeps, each under `hanpan.pad.ID`.

import * as v from 'valibot';
import { stored } from '../storage';
import { entryEdit } from './entries';
import { lineupEdits } from './lineups';
import { firstValue, isKey, madeAfter, missingFrom, newEdit, newKey, type Edit } from '../log/edits';
import type { Match } from './match';
import type { Changes } from '../log/undo';

const PAD_VERSION = 1;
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
  /** For a club's table that has no code. Other tables' pads have an origin. */
  club?: { id: string; table: string };
  edits: Edit[];
}

/** The club's table that a pad belongs to. It is an edit, so that every phone on the pad knows. */
const ORIGIN = v.object({
  /** The club's. */
  id: v.string(),
  table: v.string(),
  code: v.custom<string>(isKey),
  /** How many matches the table has had on pads before this one. */
  rematch: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999)),
});

export const originEdit = (origin: v.InferOutput<typeof ORIGIN>) => newEdit('origin', origin);
export const originOf = (edits: Edit[]) => firstValue(edits, 'origin', ORIGIN);

/** What a change was, for naming it on Undo and Redo. */
export type Action =
  | { did: 'enter' | 'correct' | 'delete'; number: number }
  | { did: 'mark'; name: string; more?: number }
  | { did: 'setup' | 'answer' };

/** Lists this page's pads even where the browser will not keep them. */
const savedHere = new Set<string>();

const place = (id: string) => stored<SavedPad | null>(`pad.${id}`, PAD_VERSION, null);

export const changesOf = (id: string) =>
  stored<Changes<Action>>(`pad-undo.${id}`, 1, { done: [], undone: [] });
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
  savedHere.delete(id);
  place(id).remove();
  changesOf(id).remove();
}

/** A new pad that holds a match, with its identity if it has one. */
export function padOf({ rules, id, started, setup, rounds, lineups = [], question }: Match): SavedPad {
  const opening = newEdit('setup', setup);
  const entries = [
    ...rounds.map((round, index) =>
      entryEdit(index + 1, round, question?.unsure.includes(index) ? { inQuestion: true } : {}, []),
    ),
    ...(question?.uncounted ?? []).map((round, index, { length }) =>
      entryEdit(rounds.length + (index + 1) / (length + 1), round, { inQuestion: true, uncounted: true }, []),
    ),
  ];
  const edits = [
    { ...opening, id: id ?? opening.id },
    ...madeAfter([], entries),
    ...lineupEdits(setup, lineups),
  ];
  return {
    id: newKey(),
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
