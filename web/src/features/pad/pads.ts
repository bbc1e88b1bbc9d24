// The pads of all games in this browser.
import { GAMES } from '../../games';
import { newKey } from '../../lib/log/edits';
import { standingOf, type Match } from '../../lib/pad/match';
import { readPad, type Reading } from '../../lib/pad/reading';
import { loadPad, padIds, padOf, removePad, savePad, setBinned, type SavedPad } from '../../lib/pad/saved';
import type { Setup } from '../../lib/pad/setup';
import { same } from '../../lib/values';
import { padRules } from './rules';

export const BIN_DAYS = 30;
const DAY_MS = 24 * 3600_000;

export interface ListedPad extends Reading {
  saved: SavedPad;
  changed: number;
}

function listed(game: string | undefined, isBinned: boolean): ListedPad[] {
  const pads = padIds().flatMap((id) => {
    const saved = loadPad(id);
    if (!saved || !(game ? [game] : GAMES).includes(saved.game) || Boolean(saved.binned) !== isBinned)
      return [];
    const reading = readPad(padRules(saved.game), saved.edits);
    if (!reading) return [];
    return { ...reading, saved, changed: saved.binned ?? Math.max(...saved.edits.map((edit) => edit.at)) };
  });
  return pads.sort((a, b) => b.changed - a.changed);
}

/** The pads of one game or of all, the last changed first. */
export const allPads = (game?: string) => listed(game, false);
export const binnedPads = (game?: string) => listed(game, true);

export function emptyOldFromBin(): void {
  for (const { saved, changed } of binnedPads())
    if (Date.now() - changed > BIN_DAYS * DAY_MS) removePad(saved.id);
}

/** A match from an older file has no identity, and is known by the second at which it started and its players. */
export function isSameMatch(one: Match, other: Match): boolean {
  if (one.rules !== other.rules) return false;
  if (one.id && one.id === other.id) return true;
  const second = ({ started }: Match) => Math.floor(started / 1000);
  return second(one) === second(other) && same(one.setup.players, other.setup.players);
}

/** Makes a pad the history's copy of its match. Any other copy goes to the bin. Returns whether one did. */
export function keepOnly(id: string, match: Match): boolean {
  const others = allPads().filter((pad) => pad.saved.id !== id && isSameMatch(pad.match, match));
  for (const { saved } of others) setBinned(saved.id, true);
  setBinned(id, false);
  return others.length > 0;
}

/** An ended pad's link stays dead, so sharing it again moves it to a new one. */
export function shareAgain({ id, game, club, edits }: SavedPad): SavedPad {
  const { pad, kept } = savePad({ id: newKey(), game, shared: true, club, edits });
  if (kept) removePad(id);
  return pad;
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
