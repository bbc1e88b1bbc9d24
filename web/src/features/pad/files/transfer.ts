// Matches into and out of this browser.

import type { Match } from '../../../lib/pad/match';
import { Refused } from '../../../lib/refused';
import { padOf, removePad, savePad, setBinned } from '../../../lib/pad/saved';
import { same, tidy } from '../../../lib/values';
import { download } from '../../../lib/share';
import { allPads, isSameMatch, type ListedPad } from '../pads';
import { writeCsv } from './csv';
import { filedRounds } from './format';
import { writeJson } from './json';

const WRITERS = {
  csv: { write: writeCsv, type: 'text/csv;charset=utf-8' },
  json: { write: writeJson, type: 'application/json' },
};
/** A spreadsheet may drop a date's time or its zone. */
const SAME_START_MS = 24 * 3600_000;

export type FileKind = keyof typeof WRITERS;
export const FILE_KINDS = Object.keys(WRITERS) as FileKind[];

export function fileName({ rules, started }: Match, extension: string, subject = rules.game): string {
  // Swedish writes a date as 2026-03-14.
  return `hanpan-${subject}-${new Date(started).toLocaleDateString('sv')}.${extension}`;
}

/** False if the browser saves no files. */
export function exportMatches(matches: Match[], kind: FileKind): boolean {
  const { write, type } = WRITERS[kind];
  const inOrder = [...matches].sort((a, b) => a.started - b.started);
  const last = inOrder[inOrder.length - 1];
  const subject = matches.every(({ rules }) => rules === last.rules) ? undefined : 'pads';
  return download(fileName(last, kind, subject), new Blob([write(inOrder)], { type }));
}

function contentOf(match: Match): string {
  return tidy(JSON.stringify([match.rules.game, { ...match.setup, players: [] }, filedRounds(match)]));
}

/** A match of which the file has another version than this browser. */
export interface Differing {
  here: ListedPad;
  file: Match;
}

/** All or none. Throws `Refused`. */
function store(matches: Match[]): void {
  const pads = matches.map(padOf);
  if (pads.every((pad) => savePad(pad).kept)) return;
  for (const pad of pads) removePad(pad.id);
  throw new Refused('pad_no_room');
}

/** Stores the matches that are not here yet, and leaves those that are as they are. Throws `Refused`. */
export function importMatches(matches: Match[]): { added: number; differing: Differing[] } {
  const pads = allPads().map((pad) => ({ ...pad, content: contentOf(pad.match) }));
  const fresh: Match[] = [];
  const differing: Differing[] = [];
  /** The content of each match that the file has had so far, by its identity. */
  const met = new Map<string | undefined, string>();
  for (const match of matches) {
    const content = contentOf(match);
    if (match.id && met.get(match.id) === content) continue;
    // Rows that were copied in a spreadsheet to make another match bring the old one's identity along.
    const file = met.has(match.id) ? { ...match, id: undefined } : match;
    met.set(file.id, content);
    const isCopy = (pad: (typeof pads)[0]) =>
      pad.content === content &&
      (isSameMatch(pad.match, file) ||
        (same(pad.match.setup, file.setup) && Math.abs(pad.match.started - file.started) < SAME_START_MS));
    if (pads.some(isCopy)) continue;
    const here = pads.find((pad) => isSameMatch(pad.match, file));
    if (here) differing.push({ here, file });
    else fresh.push(file);
  }
  store(fresh);
  return { added: fresh.length, differing };
}

/** Takes the file's versions, and puts this browser's in the bin. Throws `Refused`. */
export function importInstead(differing: Differing[]): void {
  store(differing.map(({ here, file }) => ({ ...file, id: here.match.id })));
  for (const { here } of differing) setBinned(here.saved.id, true);
}

/** Takes the file's versions as other matches. Throws `Refused`. */
export function importBeside(differing: Differing[]): void {
  store(differing.map(({ file }) => ({ ...file, id: undefined })));
}
