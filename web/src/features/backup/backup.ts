// Saving and restoring all the parts. One that fails does not hold up the others, and says why.
import { BadBackup, type BackupFile, type Note } from '../../lib/backup';
import { askToKeepStorage } from '../../lib/keep-storage';
import { download } from '../../lib/share';
import { refusalText, t, type Refusal } from '../../lib/words.svelte';
import { readBackup, writeBackup } from './file';
import { loadParts } from './parts';
import { allWork, hasUnsavedWork, settle } from './unsaved';

/** What became of one part. */
export interface Line {
  part: string;
  found: number;
  added: number;
  notes: Note[];
  failed?: boolean;
}

export function explainFailure(error: unknown): string {
  const { code, params } = error as Refusal;
  if (typeof code === 'string') return refusalText({ code, params });
  if (error instanceof DOMException) return t('refusal-backup_no_room');
  return t('refusal-backup_part_damaged');
}

export async function gather(): Promise<{ lines: Line[]; files: BackupFile[] }> {
  const [lines, files] = [[] as Line[], [] as BackupFile[]];
  for (const part of await loadParts()) {
    const saved = await part.save().catch(() => ({ count: 0, files: [], failed: true }));
    const { count: found, failed } = saved;
    const notes = failed ? [{ text: () => t('backup-unreadable') }] : [];
    files.push(...saved.files);
    if (saved.files.length || failed) lines.push({ part: part.name, found, added: 0, notes, failed });
  }
  return { lines, files };
}

/** Returns what is in the file, and its name unless the browser saves no files. */
export async function saveBackup(): Promise<{ lines: Line[]; name?: string }> {
  const work = await allWork();
  const { lines, files } = await gather();
  // Swedish writes a date as 2026-03-14.
  const name = `hanpan-backup-${new Date().toLocaleDateString('sv')}.json`;
  if (!download(name, writeBackup(files))) return { lines };
  if (!lines.some(({ failed }) => failed)) settle(work);
  return { lines, name };
}

/** Throws a BadBackup if nothing can be taken from it. */
export async function restoreBackup(blob: Blob): Promise<Line[]> {
  const [files, parts, hadUnsavedWork] = await Promise.all([readBackup(blob), loadParts(), hasUnsavedWork()]);
  if (!files.length) throw new BadBackup('backup_empty');
  if (!files.every(({ format }) => parts.some(({ formats }) => formats.includes(format))))
    throw new BadBackup('backup_newer');
  const lines: Line[] = [];
  for (const part of parts) {
    const own = files.filter(({ format }) => part.formats.includes(format));
    const line: Line = { part: part.name, found: 0, added: 0, notes: [] };
    for (const file of own) {
      try {
        const { found, added, notes = [] } = await part.restore(file);
        line.found += found;
        line.added += added;
        line.notes.push(...notes);
      } catch (error) {
        line.failed = true;
        line.notes.push({ text: () => explainFailure(error) });
      }
    }
    if (own.length) lines.push(line);
  }
  if (!hadUnsavedWork) settle(await allWork());
  void askToKeepStorage();
  return lines;
}
