// Tichu's columns in the CSV.
import {
  readName,
  readOptions,
  writeName,
  writeOptions,
  type Cell,
  type Cells,
  type Columns,
} from '../../../lib/pad/columns';
import { badValue } from '../../../lib/refused';
import { isBlank, readNumber, tidy } from '../../../lib/values';
import { DECLARATION } from '../declaration';
import { seatOf } from './hands';
import { GRAND_STAKE, TICHU_STAKE, type AnyRound } from './scoring';

const HANDS = ['a1', 'b1', 'a2', 'b2', 'a3', 'b3'];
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

/** Team by team. */
function cellsFor(prefix: string, labels: string[], cell: (place: number) => string | number): Cells {
  return Object.fromEntries(
    [...labels].sort().map((label) => [`${prefix}_${label}`, cell(labels.indexOf(label))]),
  );
}

function readCall(cell: Cell, seat: string): number {
  const text = cell(`call_${seat}`);
  const word = tidy(text).replaceAll(' ', '');
  if (!word) return 0;
  return Object.hasOwn(CALL_WORDS, word) ? CALL_WORDS[word] : readNumber(`call_${seat}`, text);
}

/** One of the labels, or the name of the player in that place. */
function readPlace(column: string, text: string, labels: string[], names: string[]): number | null {
  if (isBlank(text)) return null;
  const found = [labels.indexOf(tidy(text)), names.map(tidy).indexOf(tidy(readName(text)))];
  const place = found.find((each) => each >= 0);
  if (place === undefined) throw badValue(column, text);
  return place;
}

const handLabels = (players: number) => HANDS.slice(0, Math.max(4, players));
const seatLabels = (players: number) => (players === 3 ? ['1', '2', '3'] : handLabels(players));

/** Any number of players, since it is the setup that says how many there are. */
function readSetupCells(cell: Cell): unknown {
  const written = cell('players', 'optional');
  const count = isBlank(written) ? 4 : readNumber('players', written);
  if (![3, 4, 6].includes(count)) throw badValue('players', written);
  const options = DECLARATION.options.filter(({ name }) => count !== 3 || name !== 'target');
  return {
    players: seatLabels(count).map((seat) => readName(cell(`player_${seat}`))),
    ...readOptions(options, cell),
  };
}

export function columnsFor(count: number): Columns<AnyRound> {
  const [hands, seats] = [handLabels(count), seatLabels(count)];
  return {
    sides: count === 3 ? seats : ['a', 'b'],
    writeSetup: (setup) => ({
      ...(count !== 4 && { players: count }),
      ...cellsFor('player', seats, (seat) => writeName(setup.players[seat])),
      ...writeOptions(DECLARATION.options, setup),
    }),
    writeRound(entered) {
      const round = entered && 'score' in entered ? undefined : entered;
      return {
        ...(count === 3 && { dealer: seats[entered?.dealer ?? -1] ?? '' }),
        cards_a: round?.card_points[0] ?? '',
        cards_b: round?.card_points[1] ?? '',
        ...cellsFor('call', hands, (hand) => round?.calls[hand] || ''),
        first: hands[round?.first ?? -1] ?? '',
        ...(entered && 'score' in entered && { score_a: entered.score[0], score_b: entered.score[1] }),
      };
    },
    setup: readSetupCells,
    round(cell, { players }) {
      const dealer =
        count === 3 ? (readPlace('dealer', cell('dealer'), seats, players) ?? undefined) : undefined;
      if (!isBlank(cell('score_a', 'optional'))) return { dealer, score: [cell('score_a'), cell('score_b')] };
      const names = hands.map((_, hand) => players[seatOf(hand, dealer)] ?? '');
      return {
        dealer,
        card_points: ['cards_a', 'cards_b'].map((column) => readNumber(column, cell(column))),
        calls: hands.map((hand) => readCall(cell, hand)),
        first: readPlace('first', cell('first'), hands, names),
      };
    },
  };
}
