// Tichu's columns in the CSV.
import { readName, writeName, type Cell, type Cells, type Columns } from '../../../lib/pad/columns';
import { badValue } from '../../../lib/pad/refused';
import type { Setup } from '../../../lib/pad/setup';
import { isBlank, readNumber, tidy } from '../../../lib/pad/values';
import { GRAND_STAKE, HOUSE_RULES, targetOf, TEAMS, TICHU_STAKE, type TichuRound } from './scoring';

const TICHU_SEATS = ['a1', 'b1', 'a2', 'b2'];
const CALL_WORDS: Record<string, number> = {
  tichu: TICHU_STAKE,
  티츄: TICHU_STAKE,
  스몰티츄: TICHU_STAKE,
  grand: GRAND_STAKE,
  grandtichu: GRAND_STAKE,
  라지티츄: GRAND_STAKE,
  그랜드티츄: GRAND_STAKE,
  라티: GRAND_STAKE,
};

function byTeam(prefix: string, cell: (seat: number) => string | number): Cells {
  return Object.fromEntries(TEAMS.flat().map((seat) => [`${prefix}_${TICHU_SEATS[seat]}`, cell(seat)]));
}

const writeOption = (value: unknown) => (typeof value === 'number' ? value : value ? 'yes' : 'no');

function readCall(cell: Cell, seat: string): number {
  const text = cell(`call_${seat}`);
  const word = tidy(text).replaceAll(' ', '');
  if (!word) return 0;
  return Object.hasOwn(CALL_WORDS, word) ? CALL_WORDS[word] : readNumber(`call_${seat}`, text);
}

/** A seat's label, or its player's name. */
function readFirst(text: string, { players }: Setup): number | null {
  if (isBlank(text)) return null;
  const found = [TICHU_SEATS.indexOf(tidy(text)), players.map(tidy).indexOf(tidy(readName(text)))];
  const seat = found.find((each) => each >= 0);
  if (seat === undefined) throw badValue('first', text);
  return seat;
}

export const COLUMNS: Columns<TichuRound> = {
  sides: ['a', 'b'],
  writeSetup: (setup) => ({
    ...byTeam('player', (seat) => writeName(setup.players[seat])),
    target: targetOf(setup),
    ...Object.fromEntries(
      HOUSE_RULES.filter((name) => name in setup).map((name) => [name, writeOption(setup[name])]),
    ),
  }),
  writeRound: (round) => ({
    cards_a: round?.card_points[0] ?? '',
    cards_b: round?.card_points[1] ?? '',
    ...byTeam('call', (seat) => round?.calls[seat] || ''),
    first: TICHU_SEATS[round?.first ?? -1] ?? '',
  }),
  setup: (cell) => ({
    players: TICHU_SEATS.map((seat) => readName(cell(`player_${seat}`))),
    target: cell('target'),
    ...Object.fromEntries(HOUSE_RULES.map((name) => [name, cell(name, 'optional')])),
  }),
  round: (cell, setup) => ({
    card_points: ['cards_a', 'cards_b'].map((column) => readNumber(column, cell(column))),
    calls: TICHU_SEATS.map((seat) => readCall(cell, seat)),
    first: readFirst(cell('first'), setup),
  }),
};
