// The pads of all games in this browser.
import { GAMES } from '../../games';
import { standingOf } from '../../lib/pad/match';
import { readPad, type Reading } from '../../lib/pad/reading';
import { loadPad, padIds, padOf, savePad, type SavedPad } from '../../lib/pad/saved';
import type { Setup } from '../../lib/pad/setup';
import { padRules } from './rules';

const DAY_MS = 24 * 3600_000;

export interface ListedPad extends Reading {
  saved: SavedPad;
  changed: number;
}

/** The pads of one game or of all, the last changed first. */
export function allPads(game?: string): ListedPad[] {
  const pads = padIds().flatMap((id) => {
    const saved = loadPad(id);
    if (!saved || !(game ? [game] : GAMES).includes(saved.game)) return [];
    const reading = readPad(padRules(saved.game), saved.edits);
    if (!reading) return [];
    return { ...reading, saved, changed: Math.max(...saved.edits.map((edit) => edit.at)) };
  });
  return pads.sort((a, b) => b.changed - a.changed);
}

export function startPad(game: string, setup: Setup): SavedPad {
  return savePad(padOf({ rules: padRules(game), started: Date.now(), setup, rounds: [] })).pad;
}

/** Whether a pad is worth offering to go on with. A series has no last game, so it is offered for half a day. */
export function isInProgress({ match, changed }: ListedPad): boolean {
  const age = Date.now() - changed;
  if (match.rules.isSeries) return age < DAY_MS / 2;
  return age < 30 * DAY_MS && !standingOf(match).winners.length;
}
