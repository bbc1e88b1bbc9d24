// Matches into and out of this browser.

import type { Match } from '../../../lib/pad/match';
import { Refused } from '../../../lib/pad/refused';
import { padOf, removePad, savePad } from '../../../lib/pad/saved';
import { tidy } from '../../../lib/pad/values';
import { download } from '../../../lib/share';
import { allPads } from '../pads';
import { writeCsv } from './csv';
import { writeJson } from './json';

const WRITERS = {
  csv: { write: writeCsv, type: 'text/csv;charset=utf-8' },
  json: { write: writeJson, type: 'application/json' },
};
/** A spreadsheet may drop a date's time or its zone. */
const SAME_START_MS = 24 * 3600_000;

export type FileKind = keyof typeof WRITERS;
export const FILE_KINDS = Object.keys(WRITERS) as FileKind[];

export function fileName({ rules, started }: Match, extension: string): string {
  // Swedish writes a date as 2026-03-14.
  return `hanpan-${rules.game}-${new Date(started).toLocaleDateString('sv')}.${extension}`;
}

export function exportMatches(matches: Match[], kind: FileKind): void {
  const { write, type } = WRITERS[kind];
  const inOrder = [...matches].sort((a, b) => a.started - b.started);
  download(fileName(inOrder[inOrder.length - 1], kind), new Blob([write(inOrder)], { type }));
}

function contentOf({ rules, setup, rounds }: Match): string {
  return tidy(JSON.stringify([rules.game, setup, rounds]));
}

/** Stores the matches that are not here yet, all or none, and returns them. Throws `Refused`. */
export function importMatches(matches: Match[]): Match[] {
  const here = allPads().map(({ match }) => ({ started: match.started, content: contentOf(match) }));
  const fresh = matches.filter((match) => {
    const content = contentOf(match);
    return !here.some(
      (old) => old.content === content && Math.abs(old.started - match.started) < SAME_START_MS,
    );
  });
  const pads = fresh.map(padOf);
  if (pads.every((pad) => savePad(pad).kept)) return fresh;
  for (const pad of pads) removePad(pad.id);
  throw new Refused('pad_no_room');
}
