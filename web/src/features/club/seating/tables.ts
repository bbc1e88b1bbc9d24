import type { OptionValues } from '../../../lib/declaration';
import { newKey } from '../../../lib/log/edits';
import { idFrom } from '../log/adding';
import { newRecordId, type Write } from '../log/edits';
import { isPlaying, tablesOf, type ClubReading } from '../log/reading';
import { today, type Day, type Table } from '../log/records';
import type { Seated } from './evening';

export const lastTurn = (tables: Table[]) => Math.max(0, ...tables.map(({ turn }) => turn));

/**
 * The next turn of an evening or a tournament. Each table gets the lowest number that is not in use.
 * Its id follows from who plays what there, so two phones that seat a table alike seat it once.
 * Its sides are sorted, so that they also list its scores in one order.
 */
export function tableWrites(
  reading: ClubReading,
  event: string,
  seated: Seated[],
  optionsOf: (game: string) => OptionValues,
  day: Day = today(),
): Write[] {
  const tables = tablesOf(reading, event);
  const inUse = tables.filter((table) => isPlaying(reading, table)).map(({ number }) => number);
  const [turn, seating] = [lastTurn(tables) + 1, newRecordId()];
  // A tournament's pairs have one order already.
  const isEvening = reading.evenings.some(({ id }) => id === event);
  let number = 0;
  return seated.map((each) => {
    do number++;
    while (inUse.includes(number));
    const options = each.game ? optionsOf(each.game) : {};
    const sides = each.sides.map((side) => (isEvening ? [...side].sort() : side)).sort();
    const table: Table = {
      ...each,
      sides,
      event,
      turn,
      seating,
      number,
      day,
      options,
      code: each.game ? newKey() : undefined,
    };
    let id = idFrom(JSON.stringify([event, turn, each.game, sides, options]));
    // A table that was cleared keeps its pad and its score to itself.
    while (reading.latest.get(`table:${id}`)?.value === null) id = idFrom(id);
    return [`table:${id}`, table];
  });
}
