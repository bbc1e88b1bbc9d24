// Changing a club from a page: a refusal is shown, and what was done can be undone.

import { explainRefused } from '../pad';
import { attempt, Refused } from '../../lib/refused';
import { toast } from '../../lib/toast.svelte';
import { t } from '../../lib/words.svelte';
import type { Club } from './club.svelte';
import type { Write } from './log/edits';

export function undo(club: Club, change: string, undone = true): void {
  const refused = attempt(() => club.undo(change, undone));
  if (refused) toast(explainRefused(refused), { tone: 'bad' });
  else toast(t(undone ? 'club-undone' : 'club-redone'));
}

/** False if it was refused. With `done`, a toast says so, and offers the organiser Undo. */
export function act(club: Club, writes: () => Write[], done?: string): boolean {
  const change = attempt(() => club.change(writes()));
  if (change instanceof Refused) {
    toast(explainRefused(change), { tone: 'bad' });
    return false;
  }
  const action =
    change && club.isOrganiser ? { label: t('ui-undo'), run: () => undo(club, change) } : undefined;
  if (done) toast(done, { action });
  return true;
}
