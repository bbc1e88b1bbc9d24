// A pad on the server.

import { api, ApiError } from '../../lib/api';
import type { Pad } from '../../lib/pad/pad.svelte';
import { loadPad, savePad, type SavedPad } from '../../lib/pad/saved';
import { Sync, type News } from '../../lib/pad/sync.svelte';

/** The shared pad that a link names. Waits out a lost connection. */
export async function fetchPad(id: string): Promise<SavedPad> {
  const { game, edits } = await api<News>(`/pads/${encodeURIComponent(id)}`, { resume: true });
  return { id, game, shared: true, edits };
}

/** Removes a pad from the server for good, having first taken its latest edits. */
export async function endSharing(id: string): Promise<void> {
  const latest = await api<News>(`/pads/${id}`).catch((error) => {
    if (!(error instanceof ApiError && error.code === 'pad_not_found')) throw error;
  });
  const saved = loadPad(id);
  const whole = saved && latest ? savePad({ ...saved, edits: latest.edits }).pad : saved;
  await api(`/pads/${id}`, { method: 'DELETE' });
  if (whole) savePad({ ...whole, ended: true });
}

export function syncOf(pad: Pad): Sync {
  return new Sync({
    get path() {
      return pad.shared ? `/pads/${pad.id}` : undefined;
    },
    get edits() {
      return pad.edits;
    },
    fields: { game: pad.game },
    receive: ({ edits }) => pad.receive(edits),
    end: () => pad.endSharing(),
  });
}
