// A tournament's standings and its next pairings.

import { sum } from '../../../lib/values';
import { isPlaying, isSet, tablesOf, type ClubReading } from '../log/reading';
import type { Format, Sides, Tournament, WithId } from '../log/records';
import { differenceOf, hasWon } from '../ranking/standings';
import { seatInPairs, timesLeftOver, type Seated } from './evening';
import { matchUp, Meetings, REPEAT, SITTING_OUT } from './matching';

export const PLAYERS = { least: 4, most: 64 };

/** Looking ahead in a Swiss tournament tries at most this many pairings, divided by the number of pairs. */
const LOOK_AHEAD = 2000;

interface Pairing {
  tables: Sides[];
  left: string[];
}

const asSeated = (game: string, { tables, left }: Pairing): Seated[] => [
  ...tables.map((sides) => ({ game, sides })),
  ...(left.length ? [{ game: null, sides: [left] }] : []),
];

export interface Entrant {
  /** The place among the tournament's entrants. */
  entry: number;
  ids: string[];
  withdrawn: boolean;
  /** Entrants that no tie-break separates share one. */
  place: number;
  points: number;
  played: number;
  byes: number;
  /** The points of the opponents. Only a Swiss tournament counts it. */
  buchholz: number;
  difference: number;
}

/** A pair has won its bye. A single player gets half, since up to three sit out at once. */
export const byePoints = (format: Format) => (format === 'rotating' ? 0.5 : 1);

/** How many rounds it can have before somebody must meet an opponent, or a partner, again. */
export function mostTurns(format: Format, entrants: number): number {
  return entrants - 1 + (format === 'rotating' ? Number(entrants % 4 > 0) : entrants % 2);
}

export function usualTurns(format: Format, entrants: number): number {
  const enough = Math.max(3, Math.ceil(Math.log2(entrants)));
  return Math.min(mostTurns(format, entrants), format === 'robin' ? Infinity : enough);
}

/** By points, then Buchholz, then the difference of scores. Those who withdrew come last. */
export function tournamentStandings(
  reading: ClubReading,
  { id, entrants, format }: WithId<Tournament>,
): Entrant[] {
  const rows = entrants.map((ids, entry) => {
    const withdrawn = isSet(reading, `withdrawn:${id}:${entry}`);
    return { entry, ids, withdrawn, place: 0, points: 0, played: 0, byes: 0, buchholz: 0, difference: 0 };
  });
  const on = (side: string[]) => rows.filter(({ ids }) => side.includes(ids[0]));
  const met: [Entrant, Entrant[]][] = [];
  const tables = tablesOf(reading, id);
  // A bye counts with its round's first result, so that a pairing alone puts nobody ahead.
  const isBegun = (turn: number) => {
    const matches = tables.filter((table) => table.turn === turn && table.game);
    return !matches.length || matches.some((table) => !isPlaying(reading, table));
  };
  for (const table of tables) {
    for (const row of !table.game && isBegun(table.turn) ? on(table.sides[0]) : []) {
      row.byes++;
      row.points += byePoints(format);
    }
    const result = reading.results.get(table.id);
    if (!result || !table.game) continue;
    // A substitute plays for whoever was seated.
    table.sides.forEach((ids, side) => {
      for (const row of on(ids)) {
        row.played++;
        row.points += hasWon(result, side) ? 1 : result.places[side] === 1 ? 0.5 : 0;
        row.difference += differenceOf(result, side);
        met.push([row, on(table.sides[1 - side])]);
      }
    });
  }
  if (format === 'swiss')
    for (const [row, others] of met) row.buchholz += sum(others.map(({ points }) => points));

  const compare = (a: Entrant, b: Entrant) =>
    Number(a.withdrawn) - Number(b.withdrawn) ||
    b.points - a.points ||
    b.buchholz - a.buchholz ||
    b.difference - a.difference;
  for (const row of rows) row.place = 1 + rows.filter((other) => compare(other, row) < 0).length;
  return rows.sort(compare);
}

/** The circle method: in each of its turns everybody meets somebody new. With an odd number, one meets nobody. */
function circle<T>(items: T[], turn: number): [T, T | undefined][] {
  const ring = items.length - 1 + (items.length % 2);
  const around = (steps: number) => items[(((turn - 1 + steps) % ring) + ring) % ring];
  const others = Array.from({ length: (ring - 1) / 2 }, (_, step): [T, T] => [
    around(step + 1),
    around(-step - 1),
  ]);
  return [[around(0), items[ring]], ...others];
}

function roundRobin(standings: Entrant[], turn: number): Pairing {
  const meetings = circle(
    [...standings].sort((a, b) => a.entry - b.entry),
    turn,
  ).map((pair) => pair.flatMap((row) => (row && !row.withdrawn ? [row.ids] : [])));
  return {
    tables: meetings.filter(({ length }) => length === 2),
    left: meetings.filter(({ length }) => length === 1).flat(2),
  };
}

/** Equal points meet, and no pairs meet twice if that can be avoided. The bye goes to the lowest that has had fewest. */
function swiss(playing: Entrant[], past: Seated[]): Pairing & { hasRematch: boolean } {
  const met = new Meetings(past.filter(({ game }) => game !== null));
  const byes = new Map(playing.map((row) => [row, timesLeftOver(past, row.ids[0])]));
  const fewest = Math.min(...byes.values());
  const { pairs, left } = matchUp(
    playing,
    (one, other) =>
      REPEAT * met.asOpponents([one.ids[0]], [other.ids[0]]) +
      4000 * (one.points - other.points) ** 2 +
      Math.abs(playing.indexOf(one) - playing.indexOf(other)),
    playing.length % 2,
    (row) =>
      SITTING_OUT * ((byes.get(row) ?? 0) - fewest) + 200_000 * (playing.length - playing.indexOf(row)),
  );
  return {
    tables: pairs.map((pair) => pair.map(({ ids }) => ids)),
    left: left.flatMap(({ ids }) => ids),
    hasRematch: pairs.some(([one, other]) => met.asOpponents(one.ids, other.ids)),
  };
}

/** The best pairing of a turn may force a rematch in a later one. Then the best without one of its tables is tried. */
function swissAhead(game: string, playing: Entrant[], played: Seated[], laterTurns: number): Pairing {
  let tries = LOOK_AHEAD / playing.length;
  function search(past: Seated[], later: number): Pairing | undefined {
    const best = swiss(playing, past);
    for (const sides of best.hasRematch ? [] : [undefined, ...best.tables]) {
      if (tries-- <= 0) break;
      const next = sides ? swiss(playing, [...past, { game, sides }]) : best;
      if (!next.hasRematch && (!later || search([...past, ...asSeated(game, next)], later - 1))) return next;
    }
  }
  return search(played, laterTurns) ?? swiss(playing, played);
}

/** The tables of the next turn. None if too few are left. */
export function pairTournament(reading: ClubReading, tournament: WithId<Tournament>, turn: number): Seated[] {
  const { game, format, entrants, turns } = tournament;
  const standings = tournamentStandings(reading, tournament);
  const playing = standings.filter(({ withdrawn }) => !withdrawn);
  const people = playing.flatMap(({ ids }) => ids);
  const tonight = tablesOf(reading, tournament.id);
  if (people.length < PLAYERS.least) return [];

  function rotate() {
    // Following the circle leaves a new partner for everybody in every later turn too.
    const favoured = new Meetings(
      circle(entrants.flat(), turn).map((pair) => ({ sides: [pair.flatMap((id) => id ?? [])] })),
    );
    return seatInPairs(people, { tonight, before: [] }, undefined, favoured);
  }

  if (format === 'swiss')
    return asSeated(game, swissAhead(game, playing, tonight, Math.max(0, turns - turn)));
  return asSeated(game, format === 'robin' ? roundRobin(standings, turn) : rotate());
}
