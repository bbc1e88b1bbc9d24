// What a pad or an online game gives a club.

import { gameSpec } from '../../../games';
import { sidesOf } from '../../../lib/declaration';
import { playedMost } from '../../../lib/table/lineup';
import type { GameSummary } from '../../../lib/wire';
import { standingOf, type Match } from '../../pad';
import { idFrom } from '../log/adding';
import { placesBy } from '../log/reading';
import { dayAt, fitsGame, type Day, type Score } from '../log/records';

/** A pad of a series has a score for each of its games. Their ids are `id`, `id.1` and so on. */
export interface Finished {
  id: string;
  game: string;
  day: Day;
  /** Names, which may be empty. */
  sides: string[][];
  scores: Score[];
}

export const nthId = (id: string, index: number) => (index ? `${id}.${index}` : id);

/** `sides` are the pad's seats, in the order that the scores are to have. */
export function scoresOf(match: Match, sides: number[][]): Score[] {
  const parts = match.rules.isSeries ? match.rounds.map((round) => ({ ...match, rounds: [round] })) : [match];
  return parts
    .filter(({ rounds }) => rounds.length)
    .map((part) => {
      const standing = standingOf(part);
      const order = sides.map(([seat]) => standing.sides.findIndex((seats) => seats.includes(seat)));
      const tallies = sides.flat().map((seat) => part.rules.tally(part, [seat], [...part.rounds.keys()]));
      return {
        scores: order.map((side) => standing.totals[side]),
        places: order.map((side) => standing.places[side]),
        rounds: tallies[0].rounds,
        counts: tallies.map(({ counts }) => counts),
      };
    });
}

export function finishedPad(match: Match): Finished | undefined {
  const { sides, winners } = standingOf(match);
  const { game } = match.rules;
  if (!winners.length || match.question || !fitsGame(game, sides)) return undefined;
  const names = sides.map((seats) => seats.map((seat) => match.setup.players[seat]));
  return {
    id: match.id ?? idFrom(String(match.started)),
    game,
    day: dayAt(match.started),
    sides: names,
    scores: scoresOf(match, sides),
  };
}

/** Only a game that people played to its end counts. A club's own table sends its result itself. */
export function finishedGame(summary: GameSummary): Finished | undefined {
  const { id, game, stage, seats, totals, winners, updated } = summary;
  const byPeople = seats.every(({ kind }, seat) => kind === 'person' && playedMost(summary, seat));
  if (stage !== 'over' || !winners.length || !byPeople || summary.club) return undefined;
  const spec = gameSpec(game);
  const sides = sidesOf(spec, seats.length);
  const places = placesBy(game, totals).map((place, side) =>
    winners.includes(sides[side][0]) ? 1 : Math.max(place, 2),
  );
  const names = sides.map((own) => own.map((seat) => seats[seat].name));
  return {
    id: idFrom(id),
    game,
    day: dayAt(updated * 1000),
    sides: names,
    scores: [{ scores: totals, places }],
  };
}
