// How hints and lessons point at Tichu's moves, and recognise them.
import type { Action } from '../../../lib/content';
import type { TichuPreview } from './types';

/** Whether `made` is the move that a lesson wrote. A Phoenix that the lesson left open may be any rank. */
export function isLessonMove(written: Action, made: Action): boolean {
  // Only in the exchange does the order of the cards matter.
  const cards = ({ cards = [] }: Action) => (written.do === 'exchange' ? cards : [...cards].sort()).join();
  return (
    written.do === made.do &&
    written.to === made.to &&
    cards(written) === cards(made) &&
    (written.wish ?? null) === (made.wish ?? null) &&
    (!written.phoenix || written.phoenix === made.phoenix)
  );
}

const CALL_BUTTONS: Record<string, string> = {
  call_tichu: 'tichu',
  call_grand: 'grand',
  no_grand: 'no-grand',
};

/** The answers to the questions that a play may raise: the wish, and the Phoenix's rank. */
const answersOf = ({ wish, phoenix }: Action) => [`wish-${wish ?? 'none'}`, `reading-${phoenix}`];

export function hintButtons(action: Action): string[] {
  if (action.do === 'play') return answersOf(action);
  if (action.do === 'gift') return [`gift-${action.to}`];
  return action.do === 'exchange' ? [] : [CALL_BUTTONS[action.do] ?? action.do];
}

export function lessonButtons(action: Action, preview: TichuPreview | null): string[] {
  if (action.do === 'play')
    return [preview?.combination?.kind === 'bomb' ? 'bomb' : 'play', ...answersOf(action)];
  return action.do === 'gift' ? ['gift-1', 'gift-3', 'gift'] : [CALL_BUTTONS[action.do] ?? action.do];
}
