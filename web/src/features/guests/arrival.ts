// A browser's first visit to a tunnel's address. It may be a friend's from an earlier one.
import { api } from '../../lib/api';
import { address, go } from '../../lib/router.svelte';
import { stored } from '../../lib/storage';
import type { Arrival } from '../../lib/wire';
import { keepFromNowOn } from '../backup';

const answered = stored('guest.answered', 1, false);

export async function mayReturn(): Promise<boolean> {
  return (await api<Arrival>('/guest').catch(() => undefined))?.may_return ?? false;
}

/** The browser goes on as whoever it is now. */
export function settleIn(): void {
  answered.set(true);
  keepFromNowOn();
}

export async function arrive(): Promise<void> {
  if (answered.get() || !(await mayReturn())) return settleIn();
  if (address.path !== '/return')
    go(`/return?to=${encodeURIComponent(location.hash.slice(1) || '/')}`, { replace: true });
}
