// Each game's columns in the CSV.

import type { Game } from '../../../lib/route';
import type { Round } from '../../../lib/pad/match';
import type { ParadeRound } from '../../../games/parade/pad/scoring';
import { badValue } from '../../../lib/pad/refused';
import type { Setup } from '../../../lib/pad/setup';
import { GRAND_STAKE, TEAMS, TICHU_STAKE, type TichuRound } from '../../../games/tichu/pad/scoring';
import { isBlank, readNumber, tidy } from '../../../lib/pad/values';

export type Cells = Record<string, string | number>;
/** A row's text in a column. Throws `Refused` if the file lacks the column, unless it is optional. */
export type Cell = (column: string, optional?: 'optional') => string;

export interface Columns<R> {
  /** The suffixes of the `points_` columns, by side. */
  sides: string[];
  writeSetup(setup: Setup): Cells;
  /** Without a round, the same columns, empty. */
  writeRound(round: R | undefined): Cells;
  /** These two give what `readSetup` and `readRound` take. */
  setup(cell: Cell): unknown;
  round(cell: Cell, setup: Setup): unknown;
}

/** A name that a spreadsheet would run as a formula, or turn into a number, goes behind an apostrophe. */
function writeName(name: string): string {
  return /^([=+\-@'\d.(]|true$|false$)/.test(tidy(name)) ? `'${name}` : name;
}

function readName(text: string): string {
  return text.trim().replace(/^'/, '');
}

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

const TICHU: Columns<TichuRound> = {
  sides: ['a', 'b'],
  writeSetup: ({ players, target }) => ({
    ...byTeam('player', (seat) => writeName(players[seat])),
    target: target ?? '',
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
  }),
  round: (cell, setup) => ({
    card_points: ['cards_a', 'cards_b'].map((column) => readNumber(column, cell(column))),
    calls: TICHU_SEATS.map((seat) => readCall(cell, seat)),
    first: readFirst(cell('first'), setup),
  }),
};

const PARADE_SEATS = ['1', '2', '3', '4', '5', '6'];

function bySeat(prefix: string, cell: (seat: number) => string | undefined): Cells {
  return Object.fromEntries(PARADE_SEATS.map((label, seat) => [`${prefix}_${label}`, cell(seat) ?? '']));
}

const PARADE: Columns<ParadeRound> = {
  sides: PARADE_SEATS,
  writeSetup: ({ players, two_player_lead: lead }) => ({
    players: players.length,
    ...bySeat('player', (seat) => writeName(players[seat] ?? '')),
    two_player_lead: lead ? 'yes' : 'no',
  }),
  writeRound: (round) => bySeat('cards', (seat) => round?.collections[seat]),
  setup(cell) {
    const count = readNumber('players', cell('players'));
    const isSeatBeyond = PARADE_SEATS.slice(count).some((seat) => cell(`cards_${seat}`, 'optional').trim());
    if (count < 0 || count > PARADE_SEATS.length || isSeatBeyond) throw badValue('players', cell('players'));
    const players = PARADE_SEATS.slice(0, count).map((seat) => readName(cell(`player_${seat}`)));
    return { players, two_player_lead: cell('two_player_lead') };
  },
  round: (cell, { players }) => ({
    collections: players.map((_, seat) => cell(`cards_${PARADE_SEATS[seat]}`)),
  }),
};

export const COLUMNS: Record<Game, Columns<Round>> = { tichu: TICHU, parade: PARADE };
