import type { Course, Listed } from '../../lib/wire';
import { stored } from '../../lib/storage';

interface Progress {
  /** The lessons and puzzles that have been finished. */
  done: string[];
  /** The step at which a lesson was left. */
  at?: { lesson: string; step: string };
}

const saved = stored<Partial<Record<string, Progress>>>('learn', 1, {});

/** By game, the id of the slide at which the table guide was left. */
const guides = stored<Partial<Record<string, string>>>('guide', 1, {});

export function slideLeftAt(game: string): string | undefined {
  return guides.get()?.[game];
}

export function noteSlide(game: string, slide: string | undefined): void {
  guides.set({ ...guides.get(), [game]: slide });
}

export function progressIn(game: string): Progress {
  const progress = saved.get()?.[game];
  return Array.isArray(progress?.done) ? progress : { done: [] };
}

function keep(game: string, progress: Progress): void {
  saved.set({ ...saved.get(), [game]: progress });
}

export function noteStep(game: string, lesson: string, step: string): void {
  keep(game, { done: progressIn(game).done, at: { lesson, step } });
}

export function noteDone(game: string, lesson: string): void {
  keep(game, { done: [...new Set([...progressIn(game).done, lesson])] });
}

/** Returns the function that undoes it. */
export function startOver(game: string): () => void {
  const before = progressIn(game);
  keep(game, { done: [] });
  return () => keep(game, before);
}

/** The lesson that was left in the middle, or else the first that is not finished. */
export function upNext(game: string, { lessons, puzzles }: Course): Listed | undefined {
  const { done, at } = progressIn(game);
  const all = [...lessons, ...puzzles];
  return all.find(({ id }) => id === at?.lesson) ?? all.find(({ id }) => !done.includes(id));
}
