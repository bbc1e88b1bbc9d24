// Who is in a tournament that has begun: withdrawals, returns and late entries.

import { Refused } from '../../../lib/refused';
import { same } from '../../../lib/values';
import { membersNamed, type Write } from '../log/edits';
import { isPlaying, type ClubReading } from '../log/reading';
import type { Format, Tournament, WithId } from '../log/records';
import { tournamentStandings, type Entrant } from '../ranking/entrants';
import { PLAYERS } from '../seating/tournament';
import { progressOf } from './progress';

export const entrantSize = (format: Format) => (format === 'rotating' ? 1 : 2);

/**
 * Withdraws an entrant, or takes it back. Its unfinished match becomes a bye for those who stay, and its own bye in
 * this round goes. Until the next round is paired, a return puts the table back as it was.
 */
export function withdrawalWrites(
  reading: ClubReading,
  tournament: WithId<Tournament>,
  { entry, ids, withdrawn }: Entrant,
): Write[] {
  const { tables, turn } = progressOf(reading, tournament);
  const gone = tournamentStandings(reading, tournament)
    .filter((row) => (row.entry === entry ? !withdrawn : row.withdrawn))
    .flatMap((row) => row.ids);
  const unfinished = tables.filter(
    (table) => isPlaying(reading, table) || (!table.game && table.turn === turn),
  );
  return [
    [`withdrawn:${tournament.id}:${entry}`, !withdrawn || null],
    ...unfinished.flatMap(({ id, paired, ...table }): Write[] => {
      const { game, sides } = paired ?? table;
      const seated = sides.flat().map(reading.memberOf);
      const staying = seated.filter((member) => !gone.includes(member));
      const now = same(staying, seated)
        ? { game, sides }
        : { game: null, sides: [staying], paired: { game, sides } };
      return seated.includes(ids[0]) ? [[`table:${id}`, { ...table, ...now }]] : [];
    }),
  ];
}

/** A round robin's whole plan follows from its entrants, so it takes no more. */
export function takesLateEntry(reading: ClubReading, tournament: WithId<Tournament>): boolean {
  return tournament.format !== 'robin' && progressOf(reading, tournament).turn < tournament.turns;
}

/** The entrant plays from the next round on, and has no points for those that it missed. Throws `Refused`. */
export function lateEntryWrites(
  reading: ClubReading,
  { id, ...tournament }: WithId<Tournament>,
  names: string[],
): Write[] {
  if (names.includes('')) throw new Refused('club_players_needed');
  const { ids, writes } = membersNamed(reading, names);
  const players = [...tournament.entrants.flat(), ...ids];
  const twice = ids.findIndex((member) => players.indexOf(member) < players.lastIndexOf(member));
  if (twice >= 0) throw new Refused('club_entered_already', { name: names[twice] });
  if (players.length > PLAYERS.most) throw new Refused('club_tournament_size', PLAYERS);
  return [...writes, [`tournament:${id}`, { ...tournament, entrants: [...tournament.entrants, ids] }]];
}
