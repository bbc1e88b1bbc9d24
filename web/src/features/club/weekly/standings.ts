// The standings of a weekly set, from the weeks that are over.

import { placesOf } from '../../../lib/places';
import { tidy } from '../../../lib/values';
import type { SetInfo, SetRow } from '../../../lib/wire';
import { knownNames } from '../log/edits';
import type { ClubReading } from '../log/reading';

export interface WeeklyStanding {
  id: string;
  place: number;
  points: number;
  /** How many sets they finished. */
  weeks: number;
}

/** A point for finishing a week's set, and one for each member who finished it behind, under the same conditions. */
export function weeklyStandings(reading: ClubReading, weeks: SetInfo[]): WeeklyStanding[] {
  const names = knownNames(reading);
  const memberOf = ({ member, name }: SetRow) => {
    const id = reading.memberOf(member);
    return reading.members.has(id) ? id : names.get(tidy(name));
  };
  const sums = new Map<string, Omit<WeeklyStanding, 'place'>>();
  for (const { tables, deals } of weeks.filter(({ closed }) => closed)) {
    const rows = tables.flatMap((table) => table.rows);
    const firsts = new Map<string, string>();
    // Whoever began the set twice knew the cards the second time.
    for (const row of [...rows].sort((a, b) => a.since - b.since)) {
      const id = memberOf(row);
      if (id && !firsts.has(id)) firsts.set(id, row.entrant);
    }
    const counting = new Set(firsts.values());
    for (const [id, entrant] of firsts) {
      const cells = rows.flatMap((row) => (row.entrant === entrant ? row.cells : []));
      if (cells.filter((cell) => cell?.finished).length < deals) continue;
      let points = 1;
      for (const table of tables.filter(({ weights }) => weights)) {
        const whole = table.rows.filter((row) => row.counted === deals && counting.has(row.entrant));
        const own = whole.find((row) => row.entrant === entrant);
        if (own) points += whole.filter(({ total }) => Number(total) < Number(own.total)).length;
      }
      const before = sums.get(id) ?? { points: 0, weeks: 0 };
      sums.set(id, { id, points: before.points + points, weeks: before.weeks + 1 });
    }
  }
  const ordered = [...sums.values()].sort((a, b) => b.points - a.points || (a.id < b.id ? -1 : 1));
  const places = placesOf(ordered, (a, b) => b.points - a.points);
  return ordered.map((each, index) => ({ ...each, place: places[index] }));
}
