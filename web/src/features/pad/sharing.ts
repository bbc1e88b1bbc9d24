// A pad on the server. Its id is its key.

import { ApiError } from '../../lib/api';
import { ask, Sync, type News } from '../../lib/log/sync.svelte';
import type { Pad } from '../../lib/pad/pad.svelte';
import { loadPad, savePad, type SavedPad } from '../../lib/pad/saved';

const requestFor = (id: string, game?: string) => ({ path: '/pad', keys: [id], fields: { game } });

/** The shared pad that a link names. Waits out a lost connection. */
export async function fetchPad(id: string): Promise<SavedPad> {
  const { game, edits } = await ask<News & { game: string }>(requestFor(id), { resume: true });
  return { id, game, shared: true, edits };
}

/** Removes a pad from the server for good, having first taken its latest edits. */
export async function endSharing(id: string): Promise<void> {
  const latest = await ask(requestFor(id)).catch((error) => {
    if (!(error instanceof ApiError && ['pad_not_found', 'pad_ended'].includes(error.code))) throw error;
  });
  const saved = loadPad(id);
  const whole = saved && latest ? savePad({ ...saved, edits: latest.edits }).pad : saved;
  await ask(requestFor(id), { method: 'DELETE' });
  if (whole) savePad({ ...whole, ended: true });
}

export function syncOf(pad: Pad): Sync {
  return new Sync({
    request: () => (pad.shared ? requestFor(pad.id, pad.game) : undefined),
    edits: () => pad.edits,
    receive: ({ edits }) => pad.receive(edits),
    end: () => pad.endSharing(),
  });
}
