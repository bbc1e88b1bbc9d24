// A tournament's next pairings.

import { groupBy } from '../../../lib/values';
import { tablesOf, type ClubReading } from '../log/reading';
import { playersOf, type Format, type Sides, type Tournament, type WithId } from '../log/records';
import { tournamentStandings, type Entrant } from '../ranking/entrants';
import { seatInPairs, type Seated } from './evening';
import { circle, matchUp, Meetings, REPEAT, SITTING_OUT } from './matching';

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

/** How many rounds it can have before somebody must meet an opponent, or a partner, again. */
export function mostTurns(format: Format, entrants: number): number {
  return entrants - 1 + (format === 'rotating' ? Number(entrants % 4 > 0) : entrants % 2);
}

export function usualTurns(format: Format, entrants: number): number {
  const enough = Math.max(3, Math.ceil(Math.log2(entrants)));
  return Math.min(mostTurns(format, entrants), format === 'robin' ? Infinity : enough);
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

/** Equal points meet, and no pairs meet twice if that can be avoided. The bye goes to the lowest of those that have played most. */
function swiss(
  playing: Entrant[],
  past: Seated[],
  avoided: Seated[] = [],
): Pairing & { hasRematch: boolean } {
  const matches = past.filter(({ game }) => game !== null);
  const met = new Meetings([...matches, ...avoided]);
  const played = groupBy(playersOf(matches.flatMap(({ sides }) => sides)), (id) => id);
  const count = ({ ids }: Entrant) => played.get(ids[0])?.length ?? 0;
  const most = Math.max(...playing.map(count));
  const { pairs, left } = matchUp(
    playing,
    (one, other) =>
      REPEAT * met.asOpponents([one.ids[0]], [other.ids[0]]) +
      4000 * (one.points - other.points) ** 2 +
      Math.abs(playing.indexOf(one) - playing.indexOf(other)),
    playing.length % 2,
    (row) => SITTING_OUT * (most - count(row)) + 200_000 * (playing.length - playing.indexOf(row)),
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
      const next = sides ? swiss(playing, past, [{ game, sides }]) : best;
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
