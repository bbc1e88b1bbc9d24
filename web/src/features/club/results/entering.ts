// A match that is entered by hand, or added from a pad or an online game, keeps one identity in the club.

import { Refused } from '../../../lib/refused';
import { same } from '../../../lib/values';
import { eveningOf, leftUnfinished } from '../evening/evenings';
import { contentOf } from '../log/adding';
import type { Write } from '../log/edits';
import { isPlaying, tablesOf, type ClubReading } from '../log/reading';
import { idOf, kindOf, today, type Result, type Score, type Table, type WithId } from '../log/records';

/** A table's result, with scores in the order of its sides. */
export const tableResult = ({ id, game, day, sides }: WithId<Table>, score: Score): Write => [
  `result:${id}`,
  { game, day, sides, ...score, state: 'confirmed' },
];

/** The result as that of a table with these players which still waits for one. */
function atWaitingTable(reading: ClubReading, result: Result): Write | undefined {
  const events = [...reading.tournaments, eveningOf(reading) ?? { id: '' }];
  const tables = [...events.flatMap(({ id }) => tablesOf(reading, id)).reverse(), ...leftUnfinished(reading)];
  const { game, day, sides, scores, places, rounds, counts } = result;
  for (const table of tables) {
    if (table.game !== game || !isPlaying(reading, table) || ![today(), table.day].includes(day ?? ''))
      continue;
    const order = table.sides.map((ids) => sides.findIndex((own) => same([...own].sort(), [...ids].sort())));
    if (order.includes(-1) || order.length !== sides.length) continue;
    return tableResult(table, {
      scores: order.map((side) => scores[side]),
      places: places && order.map((side) => places[side]),
      rounds,
      counts: counts && table.sides.flat().map((id) => counts[sides.flat().indexOf(id)]),
    });
  }
}

/**
 * Gives the first new result to the table that waits for it, if there is one. Throws `Refused` if the club
 * has the very same match, unless the person `isSure` that it was played twice.
 */
export function enteringWrites(reading: ClubReading, writes: Write[], isSure: boolean): Write[] {
  const first = writes.find(
    ([key, value]) => kindOf(key) === 'result' && value && !reading.results.has(idOf(key)),
  );
  if (!first) return writes;
  const result = first[1] as Result;
  // A table's result has its evening's day, whenever it was played or entered.
  const alike = [...reading.results.values()].filter(
    ({ id, day }) => day === result.day || reading.tables.has(id),
  );
  const content = contentOf(result);
  if (!isSure && alike.some((other) => contentOf({ ...other, day: result.day }) === content))
    throw new Refused('club_has_match');
  return writes.map((write) => (write === first && atWaitingTable(reading, result)) || write);
}
