import { api, ApiError, type ApiOptions } from '../../lib/api';
import { tableOpener } from '../../lib/table/opening';
import type { Position } from '../../lib/wire';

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

/** `compare` is somebody else's move in that position, as in a record. */
export function boardPath(at: SeatRound & { seq: number; compare?: unknown }): string {
  const compare = at.compare ? `&compare=${encodeURIComponent(JSON.stringify(at.compare))}` : '';
  return `/review/${at.id}/${at.round}/${at.seat}/board?seq=${at.seq}${compare}`;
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

/** A round that began from a position may have none for a seat. */
export async function positionsOf(part: SeatRound): Promise<Position[]> {
  const positions = await patiently<Position[]>(`${apiPath(part)}/positions`);
  if (!positions.length) throw new ApiError('no_such_move');
  return positions;
}

/** A function that starts a second try from a move. Make it as a component is made. */
export function retrier(): (part: SeatRound, seq: number, action?: unknown) => Promise<void> {
  const openTable = tableOpener();
  return (part, seq, action) => openTable(`${apiPath(part)}/retry`, { seq, action });
}
