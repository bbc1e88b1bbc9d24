import type { OptionValues } from '../../../lib/declaration';
import { newRecordId, type Write } from '../log/edits';
import { isPlaying, tablesOf, type ClubReading } from '../log/reading';
import { today, type Day, type Table } from '../log/records';
import type { Seated } from './evening';

export const lastTurn = (tables: Table[]) => Math.max(0, ...tables.map(({ turn }) => turn));

/** The next turn of an evening or a tournament. Each table gets the lowest number that is not in use. */
export function tableWrites(
  reading: ClubReading,
  event: string,
  seated: Seated[],
  optionsOf: (game: string) => OptionValues,
  day: Day = today(),
): Write[] {
  const tables = tablesOf(reading, event);
  const inUse = tables.filter((table) => isPlaying(reading, table)).map(({ number }) => number);
  let number = 0;
  return seated.map((each) => {
    do number++;
    while (inUse.includes(number));
    const options = each.game ? optionsOf(each.game) : {};
    const table: Table = { ...each, event, turn: lastTurn(tables) + 1, number, day, options };
    return [`table:${newRecordId()}`, table];
  });
}
