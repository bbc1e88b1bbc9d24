// All that the rest of the site may use of clubs.

import { hasServer } from '../../lib/network.svelte';
import { savedClubs } from './log/saved';

/** Sends what was entered offline, whichever page is open. Most browsers have none, and load nothing for it. */
export async function deliverWaitingResults(): Promise<void> {
  for (const { id } of savedClubs().filter(({ unsent, links }) => hasServer && unsent && links)) {
    const club = await import('./clubs').then(({ openClub }) => openClub(id)).catch(() => undefined);
    club?.follow()();
  }
}

/** The page of the club with this id, if this browser has it. */
export function pathOfClub(clubId: string): string | undefined {
  const saved = savedClubs().find((each) => (each.clubId ?? each.id) === clubId);
  return saved && `/club/${saved.id}`;
}
