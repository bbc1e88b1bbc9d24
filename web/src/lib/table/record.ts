import { explain, request } from '../api';
import { download } from '../share';
import { toast } from '../toast.svelte';

/** Saves a finished game's record, which `hanpan replay` reads, or says why it cannot. */
export async function downloadRecord(id: string, game: string): Promise<void> {
  try {
    const response = await request(`/tables/${id}/record`);
    download(`${game}-${id}.jsonl`, await response.blob());
  } catch (error) {
    toast(explain(error), { tone: 'bad' });
  }
}
