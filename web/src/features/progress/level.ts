// The player's level, on the scale of a game's `botEdges`.
import type { Level } from '../../lib/declaration';
import type { GameSpec } from '../../lib/game';
import { t } from '../../lib/words.svelte';
import { edgeIn, mean, sideOf, sum } from './figures';
import { roundsIn, type GameRound, type SavedGame } from './saved';

export const FEWEST_ROUNDS = 5;
const LATEST_ROUNDS = 200;

export interface Estimate {
  rounds: number;
  edge: number;
  /** Half the width of the 95% interval. */
  margin: number;
  /** The levels that lie inside that interval, the weakest first. */
  like: Level[];
  /** The best level that lies below it, and the weakest above it. */
  above?: Level;
  below?: Level;
}

/** The round's edge as it would have been among bots of the usual level. Nothing, unless all others are known bots. */
function adjustedEdge(spec: GameSpec, round: GameRound): number | undefined {
  const { levels, seat } = round.of;
  const sides = round.points.map(() => 0);
  for (const [other, level] of levels.entries()) {
    const edge = other === seat ? 0 : spec.botEdges[level as Level];
    if (edge === undefined) return undefined;
    sides[sideOf(spec, other)] += edge;
  }
  const [partners] = sides.splice(sideOf(spec, seat), 1);
  // With fewer players each makes more of the moves, and the scores lie further apart.
  return (edgeIn(spec, round) * levels.length) / spec.players.usual - partners + mean(sides);
}

export function adjustedEdges(spec: GameSpec, games: SavedGame[]): number[] {
  return roundsIn(games)
    .flatMap((round) => adjustedEdge(spec, round) ?? [])
    .slice(-LATEST_ROUNDS);
}

/** Student's t for 95%, to within 0.02 from four degrees of freedom. */
function studentT(freedom: number): number {
  return 1.96 + 2.4 / freedom + 3.4 / freedom ** 2;
}

export function estimate(spec: GameSpec, edges: number[]): Estimate | undefined {
  const rounds = edges.length;
  if (rounds < FEWEST_ROUNDS) return undefined;
  const edge = mean(edges);
  const variance = sum(edges.map((each) => (each - edge) ** 2)) / (rounds - 1);
  const margin = studentT(rounds - 1) * Math.sqrt(variance / rounds);
  const levels = (within: (gap: number) => boolean) =>
    spec.levels.filter((level) => within((spec.botEdges[level] ?? NaN) - edge));
  return {
    rounds,
    edge,
    margin,
    like: levels((gap) => Math.abs(gap) <= margin),
    above: levels((gap) => gap < -margin).at(-1),
    below: levels((gap) => gap > margin).at(0),
  };
}

/** An interval that runs off an end of the scale likens the player to no bot. */
export function headline({ like, above, below }: Pick<Estimate, 'like' | 'above' | 'below'>): string {
  const name = (level: Level) => t(`ui-level-${level}`);
  if (above && below) {
    if (like.length === 1) return t('progress-level-about', { level: name(like[0]) });
    if (!like.length) return t('progress-level-between', { low: name(above), high: name(below) });
    return t('progress-level-from', { low: name(like[0]), high: name(like[like.length - 1]) });
  }
  if (above) return t('progress-level-above', { level: name(above) });
  return below ? t('progress-level-below', { level: name(below) }) : t('progress-level-unsure');
}
