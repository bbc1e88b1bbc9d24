// A table that is played online. The server seats its players, and writes its score and result to the club.

import { explain } from '../../../lib/api';
import { ask } from '../../../lib/log/sync.svelte';
import { address, go } from '../../../lib/router.svelte';
import { toast } from '../../../lib/toast.svelte';
import type { TableLink } from '../../../lib/wire';
import type { Club } from '../club.svelte';
import { requestOf } from '../log/access';

/** Goes to the table, or says why not. */
export async function playOnline(club: Club, table: string): Promise<void> {
  const here = address.path;
  try {
    if (club.isOrganiser) {
      club.share();
      await club.sync.deliver();
    }
    const keys = requestOf(club.saved)?.keys ?? [];
    const { id } = await ask<TableLink>({ path: `/club/tables/${table}`, keys });
    if (address.path === here) go(`/t/${id}`);
  } catch (error) {
    toast(explain(error), { tone: 'bad' });
  }
}
