// What a device keeps of each game. This is a stored format, and that of the exported file.
import type { Results, RoundReview } from '../../lib/wire';

export interface Mistake {
  /** With the game, the round and the seat, it names the position. */
  seq: number;
  kind: string | null;
  loss: number;
  /** How many times in a row it has been answered right, as a puzzle. */
  right: number;
  /** When it was last answered, in seconds since 1970. */
  tried: number | null;
  /** Its game can no longer be opened. */
  gone?: boolean;
}

export interface SavedRound extends Readonly<Results['rounds'][number]> {
  /** A review from an earlier release has no accuracy. */
  review?: { lost: number; accuracy?: number; mistakes: Mistake[] };
}

export interface SavedGame extends Omit<Results, 'rounds'> {
  id: string;
  rounds: SavedRound[];
  /** Kept while the game has puzzles, so that they outlast the table, and move to another device. */
  record?: string;
}

export function savedReview({ lost, accuracy, turning_points }: RoundReview): SavedRound['review'] {
  const mistakes = turning_points
    .filter(({ verdict }) => verdict.kind === 'mistake')
    .map(({ decision: { seq }, verdict }) => ({
      seq,
      kind: verdict.mistake_kind ?? null,
      loss: verdict.difference,
      right: 0,
      tried: null,
    }));
  return { lost, accuracy: accuracy ?? undefined, mistakes };
}

function mergedRound(round: SavedRound, other?: SavedRound): SavedRound {
  const review = round.review ?? other?.review;
  if (!review) return round;
  const mistakes = review.mistakes.map((mistake) => {
    const same = other?.review?.mistakes.find(({ seq }) => seq === mistake.seq);
    if (!same) return mistake;
    const { gone, ...latest } = (same.tried ?? 0) > (mistake.tried ?? 0) ? same : mistake;
    // What one browser could not open, the other may have, or have brought the record of.
    return same.gone && mistake.gone ? { ...latest, gone } : latest;
  });
  return { ...round, review: { ...review, mistakes } };
}

/** Two accounts of one game as one: the later results, every review, and each puzzle's latest answer. */
export function merged(kept: SavedGame | undefined, added: SavedGame): SavedGame {
  if (!kept) return added;
  if (kept.seat !== added.seat) return kept;
  const [earlier, later] = kept.updated > added.updated ? [added, kept] : [kept, added];
  const before = new Map(earlier.rounds.map((each) => [each.round, each]));
  const rounds = later.rounds.map((each) => mergedRound(each, before.get(each.round)));
  return { ...later, rounds, record: kept.record ?? added.record };
}

export interface GameRound extends SavedRound {
  of: SavedGame;
}

/** All the rounds that count, the oldest first. */
export function roundsIn(games: SavedGame[]): GameRound[] {
  const inOrder = [...games].sort((a, b) => a.updated - b.updated);
  return inOrder.flatMap((of) => of.rounds.map((round) => ({ ...round, of })));
}
