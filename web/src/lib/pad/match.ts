import type { Game } from '../route';
import { PARADE, type ParadeRound } from '../../games/parade/pad/scoring';
import type { Setup } from './setup';
import { TICHU, type TichuRound } from '../../games/tichu/pad/scoring';

export type Round = TichuRound | ParadeRound;

/** What is noted before a round is saved: a stake by seat in Tichu, an owner by card in Parade. */
export type Marks = Record<string, number | null>;

export interface Match<R = Round> {
  game: Game;
  /** Milliseconds since 1970. */
  started: number;
  setup: Setup;
  rounds: R[];
}

/** A game's arithmetic. A side is a Tichu team or a Parade player. */
export interface Scoring<R> {
  /** The seats of each side. */
  sides(setup: Setup): number[][];
  /** A round from a form, a file or another phone. Throws `Refused` if it cannot have happened. */
  readRound(value: unknown, setup: Setup): R;
  isMark(name: string, value: unknown, setup: Setup): boolean;
  withMarks(round: R, marks: Marks): R;
  /** By side. */
  points(round: R, setup: Setup): number[];
  /** By side, 1 for the best. */
  places(totals: number[], rounds: R[]): number[];
  isDecided(totals: number[], rounds: R[], setup: Setup): boolean;
}

export const SCORING: Record<Game, Scoring<Round>> = { tichu: TICHU, parade: PARADE };

export interface Standing {
  sides: number[][];
  /** Each side's points in each round. */
  points: number[][];
  /** Each side's total before the first round and after every round. */
  running: number[][];
  totals: number[];
  places: number[];
  /** Sides; none while the match is open. */
  winners: number[];
}

export function standingOf({ game, setup, rounds }: Match): Standing {
  const scoring = SCORING[game];
  const sides = scoring.sides(setup);
  const points = rounds.map((round) => scoring.points(round, setup));
  let totals = sides.map(() => 0);
  const running = [totals];
  for (const gained of points) {
    totals = totals.map((total, side) => total + gained[side]);
    running.push(totals);
  }
  const places = scoring.places(totals, rounds);
  const best = [...places.keys()].filter((side) => places[side] === 1);
  return {
    sides,
    points,
    running,
    totals,
    places,
    winners: scoring.isDecided(totals, rounds, setup) ? best : [],
  };
}
