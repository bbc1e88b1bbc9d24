// Pads, games and settings go back into storage as they were stored, so a checksum stands in for checking each field.
import crc32 from 'crc-32';
import { BadBackup, type BackupFile } from './backup';

const VERSION = 1;

function withSortedKeys(_: string, value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** 8 hex digits, whatever an editor has done to the spaces, the order of the keys and the form of Hangul. */
export function checksum(data: unknown): string {
  const text = JSON.stringify(data ?? null, withSortedKeys).normalize();
  return (crc32.str(text) >>> 0).toString(16).padStart(8, '0');
}

export function fileOf(format: string, data: unknown): BackupFile {
  return { format, version: VERSION, checksum: checksum(data), data };
}

export function dataIn<T>(file: BackupFile): T {
  if (Number(file.version) > VERSION) throw new BadBackup('backup_newer');
  if (file.checksum !== checksum(file.data)) throw new BadBackup('backup_part_damaged');
  return file.data as T;
}
