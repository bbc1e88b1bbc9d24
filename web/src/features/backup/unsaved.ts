// Whether this browser has work that is in no backup.
import { stored } from '../../lib/storage';
import { loadParts } from './parts';

const settled = stored<string[]>('backup.settled', 1, []);

export async function allWork(): Promise<string[]> {
  const parts = await loadParts();
  return (await Promise.all(parts.map((part) => part.work?.().catch(() => []) ?? []))).flat();
}

export async function hasUnsavedWork(): Promise<boolean> {
  const known = new Set(settled.get());
  return (await allWork()).some((each) => !known.has(each));
}

/** This work is in a backup, or the user has declined one. It is not offered again until it changes. */
export function settle(work: string[]): void {
  settled.set(work);
}
