import { api, ApiError, explain, type ApiOptions } from '../../lib/api';
import { go } from '../../lib/router.svelte';
import { toast } from '../../lib/toast.svelte';
import type { TableLink } from '../../lib/wire';

const BUSY_PAUSE_MS = 2000;

/** One seat's part in one round of a finished game. */
export interface SeatRound {
  id: string;
  round: number;
  seat: number;
}

export function apiPath({ id, round, seat }: SeatRound): string {
  return `/reviews/${id}/${round}/${seat}`;
}

export function positionPath({ id, round, seat }: SeatRound, seq?: number): string {
  return `/review/${id}/${round}/${seat}${seq === undefined ? '' : `?seq=${seq}`}`;
}

export function reviewPath({ id, round, seat }: SeatRound): string {
  return `/review/${id}?seat=${seat}&round=${round}`;
}

/** Waits for a place in the coach's queue. Only for a request that is safe to repeat. */
export async function patiently<T>(path: string, options: ApiOptions = {}): Promise<T> {
  for (;;) {
    try {
      return await api<T>(path, { ...options, resume: true });
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'coach_busy') throw error;
      await new Promise((later) => setTimeout(later, BUSY_PAUSE_MS));
    }
  }
}

/** Asks for a table and goes to it, or says why not. */
export async function openTable(path: string, body: unknown): Promise<void> {
  try {
    go(`/t/${(await api<TableLink>(path, { body })).id}`);
  } catch (error) {
    toast(explain(error), { tone: 'bad' });
  }
}

export function playFrom(part: SeatRound, seq: number): Promise<void> {
  return openTable(`${apiPath(part)}/retry`, { seq });
}
