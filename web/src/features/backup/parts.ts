import type { BackupPart } from '../../lib/backup';

const modules = import.meta.glob<BackupPart>('../*/backup-part.ts', { import: 'default' });

export async function loadParts(): Promise<BackupPart[]> {
  const ofFeatures = await Promise.all(Object.values(modules).map((load) => load()));
  return [...ofFeatures, (await import('./games')).default, (await import('./settings')).default];
}
