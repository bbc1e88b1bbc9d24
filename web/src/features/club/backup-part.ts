// An organiser's club is saved whole. Anybody else's is on its server, so its link is enough.
import { BadBackup, type BackupFile, type BackupPart } from '../../lib/backup';
import { hasServer, network } from '../../lib/network.svelte';
import { restoreClub } from './backup';
import { joinClub, openClub } from './clubs';
import { readBackup, writeBackup } from './log/backup-file';
import { savedClubs, type SavedClub } from './log/saved';

const LINK = 'hanpan-club-link';

async function fileOf({ id, name, role, links, shutOut }: SavedClub): Promise<BackupFile[]> {
  if (role !== 'organiser')
    return shutOut || !links?.[role] ? [] : [{ format: LINK, version: 1, name, key: links?.[role] }];
  const { edits } = await openClub(id);
  return [JSON.parse(await writeBackup({ edits, links }).text())];
}

async function join({ version, name, key }: BackupFile): Promise<void> {
  if (version !== 1) throw new BadBackup('backup_newer');
  if (!hasServer || !network.online) throw new BadBackup('backup_club_elsewhere', { name: String(name) });
  await joinClub(String(key));
}

async function restoreWhole(file: BackupFile): Promise<void> {
  const club = await restoreClub((await readBackup(new Blob([JSON.stringify(file)])))!);
  if (!club.kept) throw new BadBackup('backup_no_room');
}

async function sizes(clubs: SavedClub[]): Promise<string[]> {
  const opened = await Promise.all(clubs.map(({ id }) => openClub(id).catch(() => undefined)));
  return opened.flatMap((club) => (club ? `${club.id} ${club.edits.length}` : []));
}

export default {
  name: 'clubs',
  formats: ['hanpan-club', LINK],
  async save() {
    const each = await Promise.allSettled(savedClubs().map(fileOf));
    const files = each.flatMap((club) => (club.status === 'fulfilled' ? club.value : []));
    return { count: files.length, files, failed: each.some(({ status }) => status === 'rejected') };
  },
  async restore(file) {
    const before = await sizes(savedClubs());
    await (file.format === LINK ? join(file) : restoreWhole(file));
    return { found: 1, added: Number((await sizes(savedClubs())).some((each) => !before.includes(each))) };
  },
  work: () => sizes(savedClubs().filter(({ role, links }) => role === 'organiser' && !(hasServer && links))),
} satisfies BackupPart;
