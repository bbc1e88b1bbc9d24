// Saving a club as a file, and opening one.

import { ApiError } from '../../lib/api';
import { missingFrom } from '../../lib/log/edits';
import { download } from '../../lib/share';
import type { Club } from './club.svelte';
import { copiesOf, findClub, keepClub } from './clubs';
import { keysOf, withLinks } from './log/access';
import { writeBackup, type Backup } from './log/backup-file';
import { readClub } from './log/reading';
import { today } from './log/records';
import type { SavedClub } from './log/saved';

export function fileName(club: Club, extension: string, subject = ''): string {
  const name = club.reading.about.name.replace(/[\\/:*?"<>|.]/g, ' ').trim();
  return `${[name, subject, today()].filter(Boolean).join('-')}.${extension}`;
}

export function exportClub(club: Club): void {
  const file = writeBackup({ edits: club.edits, links: club.saved.links });
  download(fileName(club, 'json'), file);
}

/** Adds to the copy that is here, if there is one. Throws an ApiError if that one is not the organiser's. */
export async function restoreClub({ edits, links }: Backup): Promise<Club> {
  // A copy that has no link in common with the backup has gone another way.
  const isSame = (saved: SavedClub) =>
    !links || !saved.links || keysOf(saved).some((key) => Object.values(links).includes(key));
  const here = await findClub(copiesOf(readClub(edits)?.about.id ?? '').filter(isSame));
  if (!here) return keepClub(edits, { role: 'organiser', links });
  const { saved } = here;
  if (saved.role !== 'organiser') throw new ApiError('club_here_as_member');
  if (links && (!saved.links || saved.shutOut)) here.note({ ...withLinks(saved, links), shutOut: undefined });
  here.add(missingFrom(here.edits, edits));
  return here;
}
