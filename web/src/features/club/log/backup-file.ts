// A whole club as one file.

import * as v from 'valibot';
import { bytesOf, parseJson } from '../../../lib/import/text';
import { EDIT, isKey, type Edit } from '../../../lib/log/edits';
import { Refused } from '../../../lib/refused';
import { readClub } from './reading';
import { ROLES, type SavedClub } from './saved';
import { upgraded } from './version-1';
import { isReadable, stateOf } from './versions';

const FORMAT = 'hanpan-club';
const VERSION = 2;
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

/** Only what members sent may be unreadable in a sound file. */
const isDamaged = (edit: Edit) =>
  !isReadable(edit) && (!/^(result|live):/.test(edit.key) || stateOf(edit) === 'confirmed');

/** Undefined for a file of another kind. Throws `Refused`. */
export async function readBackup(file: Blob): Promise<Backup | undefined> {
  const bytes = await bytesOf(file, LARGEST_MB);
  const text = new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]]).decode(bytes).trim();
  if (!new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text)) return undefined;
  const { version, links, edits: written } = parseJson(text);
  if (version > VERSION) throw new Refused('pad_newer_file', { version });
  const isWhole =
    v.is(v.array(EDIT), written) && written.every(({ order }) => (order === undefined) === version < 2);
  const edits = isWhole ? upgraded(written) : [];
  if (edits.some(isDamaged) || !readClub(edits)) throw new Refused('club_damaged');
  return { edits, links: ROLES.every((role) => isKey(links?.[role])) ? links : undefined };
}
