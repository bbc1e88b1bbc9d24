import type { Driver } from './driver';

/** Alone and unwatched, a play waits only until the one before it has been seen. */
const ALONE_MS = { pass: 0, play: 700 };

/**
 * Makes a move that was chosen ahead of the turn, which has now come. Returns what calls it off.
 *
 * Such a move stays in this page until then, so the table cannot tell anybody of it. In company it takes
 * about as long as a person thinks, and never the same, so that the wait does not give it away either.
 */
export function afterThinking(
  { alone }: Pick<Driver, 'alone'>,
  kind: 'pass' | 'play',
  move: () => void,
): () => void {
  const thinking = 900 + 1100 * (Math.random() + Math.random());
  const timer = setTimeout(move, alone && !alone.watched ? ALONE_MS[kind] : thinking);
  return () => clearTimeout(timer);
}
