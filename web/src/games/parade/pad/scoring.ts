// Parade's score. It runs the same case files as `hanpan.parade`.

import type { Marks, Scoring } from '../../../lib/pad/match';
import { badValue, Refused } from '../../../lib/refused';
import { placesOf } from '../../../lib/places';
import type { Setup } from '../../../lib/pad/setup';
import { isBlank, readFields, readList, readNumber, same, sum, tidy } from '../../../lib/values';
import { PARADE_COLOURS, paradeFace, type Colour } from '../cards/notation';

export const VALUES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const DECK = PARADE_COLOURS.flatMap((colour) => VALUES.map((value) => colour + value));
const KEPT_CARDS = 2;
const MOST_POINTS = sum(VALUES) * PARADE_COLOURS.length;
const KOREAN_COLOURS = ['검정', '보라', '노랑', '빨강', '초록', '파랑'];

export interface ParadeRound {
  /** Each seat's cards, as in `r3 g10`. */
  collections: string[];
  /** Each seat's points, if only those were entered. The collections are then empty. */
  score?: number[];
}

/** Lists are by seat. */
export interface ColourScore {
  colour: Colour;
  counts: number[];
  majority: number[];
  points: number[];
}

export interface Score {
  colours: ColourScore[];
  totals: number[];
  cards: number[];
  places: number[];
}

function cardsOf(collection: string): string[] {
  return collection.split(' ').filter(Boolean);
}

function majority(counts: number[], twoPlayerLead: boolean): number[] {
  const most = Math.max(...counts);
  if (most === 0 || (twoPlayerLead && counts.length === 2 && most - Math.min(...counts) < 2)) return [];
  return [...counts.keys()].filter((seat) => counts[seat] === most);
}

function scoreColour(colour: Colour, collections: string[], twoPlayerLead: boolean): ColourScore {
  const faces = collections.map((cards) => cardsOf(cards).map(paradeFace));
  const values = faces.map((own) => own.filter((face) => face.colour === colour).map((face) => face.value));
  const counts = values.map((own) => own.length);
  const leaders = majority(counts, twoPlayerLead);
  const points = values.map((own, seat) => (leaders.includes(seat) ? own.length : sum(own)));
  return { colour, counts, majority: leaders, points };
}

/** The fewest points come first, then the fewest cards; seats equal in both share a place. */
function placesBy(points: number[], cards: number[]): number[] {
  return placesOf([...points.keys()], (a, b) => points[a] - points[b] || cards[a] - cards[b]);
}

/** All 0 if the cards of a game are not known, so that they break no tie. */
export function cardCounts(rounds: ParadeRound[], seats: number): number[] {
  if (rounds.some((round) => round.score)) return Array(seats).fill(0);
  return Array.from({ length: seats }, (_, seat) =>
    sum(rounds.map((round) => cardsOf(round.collections[seat]).length)),
  );
}

export function score(round: ParadeRound, setup: Setup): Score {
  const twoPlayerLead = Boolean(setup.two_player_lead);
  const colours = PARADE_COLOURS.map((colour) => scoreColour(colour, round.collections, twoPlayerLead));
  const totals =
    round.score ?? round.collections.map((_, seat) => sum(colours.map(({ points }) => points[seat])));
  const cards = cardCounts([round], totals.length);
  return { colours, totals, cards, places: placesBy(totals, cards) };
}

export function ownersOf({ collections }: ParadeRound): Marks {
  return Object.fromEntries(collections.flatMap((cards, seat) => cardsOf(cards).map((card) => [card, seat])));
}

export function roundOf(owners: Marks, seats: number): ParadeRound {
  const collection = (seat: number) => DECK.filter((card) => owners[card] === seat).join(' ');
  return { collections: Array.from({ length: seats }, (_, seat) => collection(seat)) };
}

function readCards(value: unknown): string[] {
  if (typeof value !== 'string') throw badValue('collections', value);
  const letters = KOREAN_COLOURS.reduce(
    (text, word, index) => text.replaceAll(word, PARADE_COLOURS[index]),
    tidy(value),
  );
  const cards = letters.replace(/([a-z])\s+(\d)/g, '$1$2').match(/[^\s,;]+/g) ?? [];
  const stranger = cards.find((card) => !DECK.includes(card));
  if (stranger) throw new Refused('pad_no_such_card', { text: stranger.slice(0, 20) });
  return cards;
}

function readTotals(value: unknown, players: string[]): ParadeRound {
  const totals = readList('score', value, players.length).map((it) => readNumber('score', it));
  if (totals.some((total) => total < 0 || total > MOST_POINTS))
    throw new Refused('pad_total_range', { most: MOST_POINTS });
  return { collections: players.map(() => ''), score: totals };
}

export const PARADE: Scoring<ParadeRound> = {
  readRound(value, { players }) {
    const fields = readFields('rounds', value);
    if (!isBlank(fields.score)) return readTotals(fields.score, players);
    const listed = readList('collections', fields.collections, players.length);
    const owners: Marks = {};
    for (const [seat, cards] of listed.map(readCards).entries()) {
      if (cards.length < KEPT_CARDS) throw new Refused('pad_too_few_cards', { seat, name: players[seat] });
      for (const card of cards) {
        if (card in owners) throw new Refused('card_twice', { card });
        owners[card] = seat;
      }
    }
    return roundOf(owners, players.length);
  },

  isMark: (card, seat, { players }) => DECK.includes(card) && [...players.keys()].includes(seat as number),

  withMarks: (round, marks) =>
    round.score ? round : roundOf({ ...ownersOf(round), ...marks }, round.collections.length),

  agree: (one, other, setup) =>
    one.score || other.score
      ? same(score(one, setup).totals, score(other, setup).totals)
      : same(one.collections, other.collections),

  points: (round, setup) => score(round, setup).totals,

  places: (totals, rounds) => placesBy(totals, cardCounts(rounds, totals.length)),

  isDecided: (_, rounds) => rounds.length > 0,
};
