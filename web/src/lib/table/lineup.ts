// Who played each round. Players come and go, and bots cover for them: `table/lineups.py` decides.

import type { PlayedBy, SeatInfo } from '../wire';
import { t } from '../words.svelte';
import { seatName } from './names';

/** A table, one of my games or a review. */
export interface Lineup {
  seats: SeatInfo[];
  rounds: number;
  played_by?: PlayedBy[];
}

/** Undefined if the seat's holder played that round. */
export function otherIn({ played_by = [] }: Lineup, round: number, seat: number): SeatInfo | undefined {
  return played_by.find((run) => run.seat === seat && run.first <= round && round <= run.last)?.who;
}

export function seatsIn(of: Lineup, round: number): SeatInfo[] {
  return of.seats.map((holder, seat) => otherIn(of, round, seat) ?? { ...holder, covered: false });
}

/** How many of the scored rounds the seat's holder played. */
export function roundsPlayed({ rounds, played_by = [] }: Lineup, seat: number): number {
  return played_by.reduce((left, run) => left - (run.seat === seat ? run.last - run.first + 1 : 0), rounds);
}

/** A game is won or lost only by somebody who played most of it. */
export function playedMost(of: Lineup, seat: number): boolean {
  return 2 * roundsPlayed(of, seat) > of.rounds;
}

/** Who played a seat in one round, or else in any. `holder` stands for the holder's name, as "you" does. */
export function playedName(
  of: Lineup,
  seat: number,
  { round, holder }: { round?: number; holder?: string } = {},
): string {
  const rounds = round ? [round] : Array.from({ length: of.rounds || 1 }, (_, index) => index + 1);
  const names = rounds.map((each) => {
    const other = otherIn(of, each, seat);
    if (!other) return holder ?? seatName(of.seats[seat], seat, of.seats);
    const name = seatName(other, seat, of.seats);
    return other.covered ? t('table-bot-for', { name }) : name;
  });
  return [...new Set(names)].join(' / ');
}
