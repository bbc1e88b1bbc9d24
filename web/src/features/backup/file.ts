// The backup as a file. docs/formats.md describes it.
import { BadBackup, type BackupFile } from '../../lib/backup';
import { textsOf } from '../../lib/import/text';

const FORMAT = 'hanpan-backup';
const VERSION = 1;
const LARGEST_MB = 200;

export function writeBackup(files: BackupFile[]): Blob {
  const lines = files.map((file) => JSON.stringify(file)).join(',\n');
  const text = `{"format": "${FORMAT}", "version": ${VERSION}, "files": [\n${lines}\n]}\n`;
  return new Blob([text], { type: 'application/json' });
}

const isFile = (value: unknown): value is BackupFile => /^hanpan-/.test(Object(value).format);

function parse(text: string): unknown {
  try {
    return JSON.parse(text.normalize());
  } catch {
    throw new BadBackup(/"format"\s*:\s*"hanpan-/.test(text) ? 'backup_damaged' : 'backup_other');
  }
}

/** The files in a backup. What a pad, a club or the progress page has exported is a backup of one file. */
export async function readBackup(blob: Blob): Promise<BackupFile[]> {
  if (blob.size > LARGEST_MB * 2 ** 20) throw new BadBackup('backup_too_large', { limit: LARGEST_MB });
  const [text] = await textsOf(new Uint8Array(await blob.arrayBuffer()));
  const whole = parse(text);
  if (!isFile(whole)) throw new BadBackup('backup_other');
  if (whole.format !== FORMAT) return [whole];
  if (Number(whole.version) > VERSION) throw new BadBackup('backup_newer');
  if (!Array.isArray(whole.files) || !whole.files.every(isFile)) throw new BadBackup('backup_damaged');
  return whole.files;
}
