// A tournament's standings. Rounds that were not played count as FIDE's rules have it.

import { sum } from '../../../lib/values';
import { isPlaying, isSet, tablesOf, type ClubReading } from '../log/reading';
import type { Format, Tournament, WithId } from '../log/records';
import { circle } from '../seating/matching';
import { differenceOf, hasWon, withPlaces } from './standings';

export interface Entrant {
  /** The place among the tournament's entrants. */
  entry: number;
  ids: string[];
  withdrawn: boolean;
  /** It left a round robin before half of its matches, so none of them counts for anybody. */
  isVoid: boolean;
  /** Entrants that no tie-break separates share one. */
  place: number;
  points: number;
  byes: number;
  /** The points of the opponents. Only a Swiss tournament counts it. */
  buchholz: number;
  difference: number;
}

/** A pair has won its bye. A single player gets half, since up to three sit out at once. */
export const byePoints = (format: Format) => (format === 'rotating' ? 0.5 : 1);

/** By points, then Buchholz, then the difference of scores. Those who withdrew come last. */
export function tournamentStandings(reading: ClubReading, tournament: WithId<Tournament>): Entrant[] {
  const { id, entrants, format, turns } = tournament;
  const tables = tablesOf(reading, id);
  // A round counts from its first result, so that a pairing alone puts nobody ahead.
  const begun = [...new Set(tables.map(({ turn }) => turn))].filter((turn) => {
    const matches = tables.filter((table) => table.turn === turn && table.game);
    return !matches.length || matches.some((table) => !isPlaying(reading, table));
  });
  const rows = entrants.map((ids, entry) => {
    const own = tables.filter(({ sides, turn }) => begun.includes(turn) && sides.flat().includes(ids[0]));
    const results = own.flatMap((table) => reading.results.get(table.id) ?? []);
    const withdrawn = isSet(reading, `withdrawn:${id}:${entry}`);
    const isVoid =
      format === 'robin' && withdrawn && 2 * results.length < Math.min(turns, entrants.length - 1);
    return { entry, ids, withdrawn, isVoid, own, results, points: 0, byes: 0, buchholz: 0, difference: 0 };
  });
  type Row = (typeof rows)[0];
  const rivalIn = (row: Row, sides: string[][]) =>
    rows.find(({ ids }) => sides.some((side) => side.includes(ids[0]) && !side.includes(row.ids[0])));

  for (const row of rows.filter(({ isVoid }) => !isVoid)) {
    const wasDueToVoid = (turn: number) =>
      circle(rows, turn).some((pair) => pair.includes(row) && pair.some((other) => other?.isVoid));
    row.byes = row.own.filter(({ game, turn }) => !game && !wasDueToVoid(turn)).length;
    row.points = row.byes * byePoints(format);
    for (const result of row.results.filter(({ sides }) => !rivalIn(row, sides)?.isVoid)) {
      const side = result.sides.findIndex((ids) => ids.includes(row.ids[0]));
      if (side < 0) continue;
      row.points += hasWon(result, side) ? 1 : result.places[side] === 1 ? 0.5 : 0;
      row.difference += differenceOf(result, side);
    }
  }

  // For its opponents, a pair has drawn each round since it withdrew.
  const worth = ({ points, withdrawn, own }: Row) =>
    points + (withdrawn ? begun.filter((turn) => own.every((table) => table.turn < turn)).length / 2 : 0);
  for (const row of format === 'swiss' ? rows : []) {
    // In a round without a match, a pair has met a virtual opponent with its own points.
    const unplayed = begun.length - row.own.filter(({ game }) => game).length;
    const rivals = row.results.flatMap(({ sides }) => rivalIn(row, sides) ?? []);
    row.buchholz = sum(rivals.map(worth)) + unplayed * row.points;
  }

  return withPlaces(
    rows,
    (a, b) =>
      Number(a.withdrawn) - Number(b.withdrawn) ||
      b.points - a.points ||
      b.buchholz - a.buchholz ||
      b.difference - a.difference,
  );
}
