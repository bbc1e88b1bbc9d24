import { onDestroy } from 'svelte';
import { api, explain } from '../api';
import { go } from '../router.svelte';
import { toast } from '../toast.svelte';
import type { TableLink } from '../wire';

/**
 * A function that asks for a table and goes to it, or says why not. Make it as a component is made: the
 * engine's download can take long, and whoever has left meanwhile is not pulled to a table.
 */
export function tableOpener() {
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  return async (path: string, body: unknown, how?: { replace: boolean }): Promise<void> => {
    try {
      go(`/t/${(await api<TableLink>(path, { body, signal: leaving.signal })).id}`, how);
    } catch (error) {
      if (!leaving.signal.aborted) toast(explain(error), { tone: 'bad' });
    }
  };
}
