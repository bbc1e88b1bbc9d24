// Parade's columns in the CSV.
import {
  readName,
  readOptions,
  writeName,
  writeOptions,
  type Cells,
  type Columns,
} from '../../../lib/pad/columns';
import { badValue } from '../../../lib/refused';
import { readNumber } from '../../../lib/values';
import { DECLARATION } from '../declaration';
import type { ParadeRound } from './scoring';

const PARADE_SEATS = Array.from({ length: DECLARATION.players.most }, (_, seat) => String(seat + 1));

function bySeat(prefix: string, cell: (seat: number) => string | undefined): Cells {
  return Object.fromEntries(PARADE_SEATS.map((label, seat) => [`${prefix}_${label}`, cell(seat) ?? '']));
}

export const COLUMNS: Columns<ParadeRound> = {
  sides: PARADE_SEATS,
  writeSetup: (setup) => ({
    players: setup.players.length,
    ...bySeat('player', (seat) => writeName(setup.players[seat] ?? '')),
    ...writeOptions(DECLARATION.options, setup),
  }),
  writeRound: (round) => ({
    ...bySeat('cards', (seat) => round?.collections[seat]),
    ...(round?.score && bySeat('score', (seat) => round.score?.[seat]?.toString())),
  }),
  setup(cell) {
    const count = readNumber('players', cell('players'));
    const isSeatBeyond = PARADE_SEATS.slice(count).some((seat) => cell(`cards_${seat}`, 'optional').trim());
    if (count < 0 || count > PARADE_SEATS.length || isSeatBeyond) throw badValue('players', cell('players'));
    const players = PARADE_SEATS.slice(0, count).map((seat) => readName(cell(`player_${seat}`)));
    return { players, ...readOptions(DECLARATION.options, cell) };
  },
  round: (cell, { players }) => ({
    score:
      cell('score_1', 'optional').trim() && players.map((_, seat) => cell(`score_${PARADE_SEATS[seat]}`)),
    collections: players.map((_, seat) => cell(`cards_${PARADE_SEATS[seat]}`)),
  }),
};
