// What this browser remembers so that My games can lead back to it: files reviewed.

import { isInBrowser } from '../../lib/engine/routing';
import { stored } from '../../lib/storage';
import type { Reviewable } from '../../lib/wire';

const MOST = 10;
/** As long as a server keeps an upload. */
const UPLOAD_MS = 30 * 86_400_000;

export interface Kept {
  id: string;
  game: string;
  /** Milliseconds since 1970. */
  at: number;
}

export interface KeptUpload extends Kept {
  file: string;
  names: string[];
}

const uploads = stored<KeptUpload[]>('uploads', 1, []);

function withNew<T extends Kept>(list: T[], added: T[]): T[] {
  return [...added, ...list.filter(({ id }) => !added.some((each) => each.id === id))].slice(
    0,
    Math.max(MOST, added.length),
  );
}

export function keptUploads(): KeptUpload[] {
  return uploads.get().filter(({ id, at }) => isInBrowser(id) || Date.now() - at < UPLOAD_MS);
}

export function keepUploads(file: string, games: Reviewable[]): void {
  const at = Date.now();
  const added = games.map(({ id, game, seats }) => ({
    id,
    game,
    at,
    file,
    names: seats.map(({ name }) => name),
  }));
  uploads.set(withNew(keptUploads(), added));
}
