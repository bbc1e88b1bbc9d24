import type { ReviewedMove, RoundReview } from '../../lib/wire';

export type Marking = NonNullable<ReviewedMove['mark']> | 'good';

/** A good find has that mark in place of its own. A move that a bot made for the person has none. */
export function markOf({ turning_points }: RoundReview, { seq, mark }: ReviewedMove): Marking | null {
  return turning_points.find(({ decision }) => decision.seq === seq)?.verdict.kind ?? mark;
}

export interface Dot {
  /** From 0 to 1 across the whole game. Each round has an equal share. */
  x: number;
  value: number;
  round: number;
  /** None for a round's outcome. */
  seq?: number;
  kind?: 'mistake' | 'good';
}

export function dotsOf(reviews: RoundReview[], rounds: number): Dot[] {
  return reviews.flatMap((review) => {
    const { round, outcome } = review;
    const lead = round === 1 ? 0 : 1;
    const x = (step: number) =>
      (round - 1 + (step + lead) / Math.max(1, review.moves.length + lead)) / rounds;
    const moves = review.moves.map((move, step) => {
      const mark = markOf(review, move);
      const kind = mark === 'mistake' || mark === 'good' ? mark : undefined;
      return { x: x(step), value: move.expected, round, seq: move.seq, kind };
    });
    return [...moves, { x: round / rounds, value: outcome, round }];
  });
}

/** Round numbers, zero among them, that span the values in a few steps. */
export function ticksFor(values: number[]): number[] {
  const [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const step = [50, 100, 200, 250, 500, 1000, 2000].find((each) => high - low <= 4 * each) ?? 5000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
