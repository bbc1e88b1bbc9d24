// A whole club as one file.

import type { Edit } from '../../../lib/pad/log';
import { Refused } from '../../../lib/pad/refused';
import { readClub } from './reading';
import { LIMITS } from './records';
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
  if (!text.startsWith('{') || !text.includes(`"${FORMAT}"`)) return undefined;
  const { version, links, edits } = parse(text);
  if (version > VERSION) throw new Refused('pad_newer_file', { version });
  if (!Array.isArray(edits) || edits.length > LIMITS.edits || !edits.every(isEdit) || !readClub(edits))
    throw new Refused('club_damaged');
  return { edits, links: ROLES.every((role) => isHex(links?.[role], 24)) ? links : undefined };
}
