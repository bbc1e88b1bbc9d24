// A whole club as one file.

import type { Edit } from '../../../lib/pad/log';
import { Refused } from '../../../lib/pad/refused';
import { isEvening, isMember, isResult, isSeason, isTable, isTournament } from './checks';
import { readClub } from './reading';
import { LIMITS, type Score } from './records';
import { ROLES, type SavedClub } from './saved';

const FORMAT = 'hanpan-club';
const VERSION = 1;
const LARGEST_MB = 64;

export interface Backup {
  edits: Edit[];
  links: SavedClub['links'];
}

export function writeBackup({ edits, links }: Backup): Blob {
  return new Blob([`${JSON.stringify({ format: FORMAT, version: VERSION, links, edits })}\n`], {
    type: 'application/json',
  });
}

const isHex = (text: unknown, digits: number) =>
  typeof text === 'string' && text.length === digits && /^[0-9a-f]+$/.test(text);

function isEdit(it: Partial<Edit> | null): it is Edit {
  return (
    isHex(it?.id, 16) &&
    /^[a-z0-9:.]{1,64}$/.test(it?.key ?? '') &&
    it?.value !== undefined &&
    Array.isArray(it.replaces) &&
    Number.isSafeInteger(it.at)
  );
}

/** Reading a club passes over a record that is damaged. Only what members sent may be so in a sound file. */
function hasSoundRecords(edits: Edit[]): boolean {
  const keys = new Set(edits.map(({ key }) => key));
  const isOfTable = (key: string, value: unknown) =>
    keys.has(key.replace('result', 'table')) &&
    Array.isArray((value as Score).scores) &&
    (value as Score).scores.every(Number.isInteger);
  const checks = new Map(
    Object.entries({
      member: isMember,
      season: isSeason,
      evening: isEvening,
      table: isTable,
      tournament: isTournament,
    }),
  );
  return edits.every(({ key, value }) => {
    const [kind] = key.split(':');
    if (!value) return true;
    return kind === 'result' ? isResult(value) || isOfTable(key, value) : (checks.get(kind)?.(value) ?? true);
  });
}

function parse(text: string) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused('pad_broken_json', { detail: (error as SyntaxError).message });
  }
}

/** Undefined for a file of another kind. Throws `Refused`. */
export async function readBackup(file: Blob): Promise<Backup | undefined> {
  if (file.size > LARGEST_MB * 1024 * 1024) throw new Refused('pad_file_too_large', { limit: LARGEST_MB });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]]).decode(bytes).trim();
  if (!new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) return undefined;
  const { version, links, edits } = parse(text);
  if (version > VERSION) throw new Refused('pad_newer_file', { version });
  if (
    !Array.isArray(edits) ||
    edits.length > LIMITS.edits ||
    !edits.every(isEdit) ||
    !hasSoundRecords(edits) ||
    !readClub(edits)
  )
    throw new Refused('club_damaged');
  return { edits, links: ROLES.every((role) => isHex(links?.[role], 24)) ? links : undefined };
}
