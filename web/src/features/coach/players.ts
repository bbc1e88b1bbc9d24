// Who held a seat in which round. Players may come and go.

import { otherIn, seatsIn } from '../../lib/table/lineup';
import type { Reviewable } from '../../lib/wire';

/** The game with the players of one round. The reader has no seat in a round that somebody else played. */
export function inRound(of: Reviewable, round: number): Reviewable {
  const isOwn = of.seat !== null && !otherIn(of, round, of.seat);
  return { ...of, seats: seatsIn(of, round), seat: isOwn ? of.seat : null };
}

export interface Stay {
  name: string;
  first: number;
  last: number;
}

/** Each run of rounds that one person played in this seat. */
export function staysIn(of: Reviewable, seat: number): Stay[] {
  const stays: Stay[] = [];
  for (let round = 1; round <= of.rounds; round++) {
    const { name } = inRound(of, round).seats[seat];
    const latest = stays.at(-1);
    if (latest?.name === name) latest.last = round;
    else stays.push({ name, first: round, last: round });
  }
  return stays;
}
