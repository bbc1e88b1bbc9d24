// Who held a seat in which round. Players may come and go.

import type { Reviewable } from '../../lib/wire';

/** The game with the names of one round. */
export function inRound(of: Reviewable, round: number): Reviewable {
  const names = of.names?.[round - 1];
  return names ? { ...of, seats: of.seats.map((info, seat) => ({ ...info, name: names[seat] })) } : of;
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
