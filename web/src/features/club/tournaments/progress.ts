// How far a tournament is, and the changes that move it on.

import { Refused } from '../../../lib/refused';
import type { Write } from '../log/edits';
import { confirmations, questionsIn } from '../log/questions';
import { isPlaying, tablesOf, type ClubReading } from '../log/reading';
import { idOf, type Tournament, type WithId } from '../log/records';
import { lastTurn, tableWrites } from '../seating/tables';
import { pairTournament, PLAYERS, type Entrant } from '../seating/tournament';

export function progressOf(reading: ClubReading, { id, turns }: WithId<Tournament>) {
  const tables = tablesOf(reading, id);
  const open = tables.filter((table) => isPlaying(reading, table));
  const turn = lastTurn(tables);
  return { tables, open, turn, isOver: turn >= turns && !open.length };
}

/** Pairing a round also closes the results so far to members. Throws `Refused`. */
export function nextTurnWrites(reading: ClubReading, tournament: WithId<Tournament>): Write[] {
  const { tables, open, turn } = progressOf(reading, tournament);
  const own = [...tables, ...reading.clashing.filter(({ event }) => event === tournament.id)];
  if (questionsIn(reading).some(({ key }) => own.some(({ id }) => id === idOf(key))))
    throw new Refused('club_question_open');
  if (open.length) throw new Refused('club_results_missing', { count: open.length });
  const seated = pairTournament(reading, tournament, turn + 1);
  if (!seated.length) throw new Refused('club_tournament_size', PLAYERS);
  return [
    ...tableWrites(reading, tournament.id, seated, () => tournament.options),
    ...confirmations(reading),
  ];
}

/** A match that the entrant leaves unfinished becomes a bye for the others at its table. */
export function withdrawalWrites(
  reading: ClubReading,
  tournament: WithId<Tournament>,
  { entry, ids, withdrawn }: Entrant,
): Write[] {
  const left = withdrawn
    ? []
    : progressOf(reading, tournament).open.filter(({ sides }) => sides.flat().includes(ids[0]));
  return [
    [`withdrawn:${tournament.id}:${entry}`, !withdrawn || null],
    ...left.map(({ id, ...table }): Write => [
      `table:${id}`,
      { ...table, game: null, sides: [table.sides.flat().filter((each) => !ids.includes(each))] },
    ]),
  ];
}
