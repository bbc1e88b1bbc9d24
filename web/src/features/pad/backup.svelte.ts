// Safari erases what a site has stored after a week of use without a visit, unless it has agreed to keep it.

import { setting } from '../../lib/setting.svelte';
import { exportMatches, type FileKind } from './files/transfer';
import { allPads } from './pads';

/** Each pad's number of edits at the last export of everything. */
const exported = setting<Record<string, number>>('pads-exported', {});
let isPersistent = $state(false);

/** Every browser on an iPhone is Safari inside. A site on the home screen is not erased. */
const erasesUnvisited = () =>
  navigator.vendor?.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;

export async function askToKeepStorage(): Promise<void> {
  // A page on plain HTTP cannot ask.
  isPersistent ||= (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function isBackupDue(): boolean {
  if (isPersistent || !erasesUnvisited()) return false;
  return allPads().some(
    ({ saved, match }) => match.rounds.length && saved.edits.length !== exported.value[saved.id],
  );
}

export function exportEverything(kind: FileKind): void {
  const pads = allPads();
  const matches = pads.map(({ match }) => match);
  if (!exportMatches(matches, kind)) return;
  exported.value = Object.fromEntries(pads.map(({ saved }) => [saved.id, saved.edits.length]));
}
