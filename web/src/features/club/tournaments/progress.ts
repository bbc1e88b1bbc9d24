// How far a tournament is, and the changes that move it on.

import { Refused } from '../../../lib/refused';
import type { Write } from '../log/edits';
import { confirmations, questionsIn } from '../log/questions';
import { isPlaying, tablesOf, type ClubReading } from '../log/reading';
import { idOf, type Tournament, type WithId } from '../log/records';
import { lastTurn, tableWrites } from '../seating/tables';
import { pairTournament, PLAYERS } from '../seating/tournament';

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
