// The pads that this browser keeps, each under `hanpan.pad.ID`.

import { randomId } from '../identity';
import { GAMES, type Game } from '../route';
import { stored } from '../storage';
import { missingFrom, newEdit, type Edit } from './log';
import { standingOf, type Match } from './match';
import { readPad, roundKey, type Reading } from './reading';
import type { Setup } from './setup';

export const PAD_VERSION = 1;
const PREFIX = 'hanpan.pad.';
const DAY_MS = 24 * 3600_000;

export interface SavedPad {
  /** Random. Once the pad is shared, knowing it is what lets a phone read and edit. */
  id: string;
  game: Game;
  shared: boolean;
  edits: Edit[];
}

export interface ListedPad extends Reading {
  saved: SavedPad;
  changed: number;
}

/** Lists this page's pads even where the browser will not keep them. */
const savedHere = new Set<string>();

const place = (id: string) => stored<SavedPad | null>(`pad.${id}`, PAD_VERSION, null);

export const isPadId = (text: string) => /^[0-9a-f]{24}$/.test(text);
export const storageKey = (id: string) => PREFIX + id;
export const padPath = ({ game, id }: { game: Game; id: string }) => `/pad/${game}/${id}`;

export function loadPad(id: string): SavedPad | undefined {
  const pad = place(id).get();
  return pad && GAMES.includes(pad.game) && Array.isArray(pad.edits) ? pad : undefined;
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
export function padOf({ game, started, setup, rounds }: Match): SavedPad {
  const entries = rounds.map((round, index) => newEdit(roundKey(index + 1), round));
  const edits = [newEdit('setup', setup), ...entries].map((edit) => ({ ...edit, at: started }));
  return { id: randomId(12), game, shared: false, edits };
}

function storedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The pads of one game or of both, the last changed first. */
export function allPads(game?: Game): ListedPad[] {
  const pads = [...new Set([...storedIds(), ...savedHere])].flatMap((id) => {
    const saved = loadPad(id);
    const reading = saved && saved.game === (game ?? saved.game) && readPad(saved.game, saved.edits);
    if (!reading) return [];
    return { ...reading, saved, changed: Math.max(...saved.edits.map((edit) => edit.at)) };
  });
  return pads.sort((a, b) => b.changed - a.changed);
}

export function startPad(game: Game, setup: Setup): SavedPad {
  return savePad(padOf({ game, started: Date.now(), setup, rounds: [] })).pad;
}

/** Whether a pad is worth offering to go on with. Parade has no last game, so its pads lapse the same day. */
export function isInProgress({ match, changed }: ListedPad): boolean {
  const age = Date.now() - changed;
  if (match.game === 'parade') return age < DAY_MS / 2;
  return age < 30 * DAY_MS && !standingOf(match).winners.length;
}
