import { untrack } from 'svelte';
import type { MyGames } from '../../lib/table/my-games.svelte';
import type { Puzzle as Posed, Reviewable } from '../../lib/wire';
import { inRound, patiently, type SeatRound } from '../coach';
import { editGame } from './database';
import type { Mistake } from './saved';
import type { Puzzle } from './schedule';

export interface OpenedPuzzle extends Posed {
  /** Below `/_api`. */
  path: string;
  part: SeatRound;
  game: Reviewable;
}

/** A game that is not among this browser's is opened from its record, as a file would be. */
export async function openPuzzle({ of, round, mistake }: Puzzle, mine: MyGames): Promise<OpenedPuzzle> {
  const isMine = untrack(() => mine.list.some(({ id }) => id === of.id));
  const [game] =
    of.record && !isMine
      ? await patiently<Reviewable[]>('/uploads', { body: new Blob([of.record]) })
      : [await patiently<Reviewable>(`/reviews/${of.id}`)];
  const path = `/puzzles/${game.id}/${round}/${of.seat}/${mistake.seq}`;
  // A record does not say which seats were bots'.
  const seats = game.seats.map((info, seat) => (of.levels[seat] ? { ...info, kind: 'bot' as const } : info));
  const part = { id: game.id, round, seat: of.seat };
  return {
    ...(await patiently<Posed>(path)),
    path,
    part,
    game: inRound({ ...game, seats, seat: of.seat }, round),
  };
}

export function editMistake({ of, round, mistake }: Puzzle, edit: (kept: Mistake) => Mistake) {
  return editGame(of.id, ({ rounds }) => {
    const review = rounds.find((each) => each.round === round)?.review;
    if (review)
      review.mistakes = review.mistakes.map((each) => (each.seq === mistake.seq ? edit(each) : each));
  });
}
