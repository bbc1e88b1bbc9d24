// Who sat where in each round. The setup has today's names; a `left` edit has a name that a seat had before.

import * as v from 'valibot';
import { newEdit, type Edit } from '../log/edits';
import { cleanName, LONGEST_NAME, type Setup } from './setup';

/** `upTo` is the position of the last round that they played. */
const LEFT = v.object({
  seat: v.number(),
  name: v.pipe(v.string(), v.maxLength(2 * LONGEST_NAME)),
  upTo: v.number(),
});

export const leftEdit = (left: v.InferOutput<typeof LEFT>) => newEdit('left', left);

/** The names by seat at each of these positions. Undefined if nobody has left. */
export function readLineups({ players }: Setup, alive: Edit[], positions: number[]): string[][] | undefined {
  const values = alive.filter(({ key }) => key === 'left').map(({ value }) => value);
  const gone = values.filter((it) => v.is(LEFT, it)).sort((a, b) => a.upTo - b.upTo);
  if (!gone.length) return undefined;
  const nameAt = (position: number, seat: number) =>
    cleanName(gone.find((left) => left.seat === seat && position <= left.upTo)?.name ?? players[seat]);
  return positions.map((position) => players.map((_, seat) => nameAt(position, seat)));
}

/** The edits that say so, for rounds at the positions 1, 2, 3 and on. */
export function lineupEdits({ players }: Setup, lineups: string[][]): Edit[] {
  return lineups.flatMap((names, index) =>
    names.flatMap((name, seat) =>
      name === (lineups[index + 1] ?? players)[seat] ? [] : leftEdit({ seat, name, upTo: index + 1 }),
    ),
  );
}
