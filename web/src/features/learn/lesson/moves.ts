import type { Pointed } from '../../../lib/table/driver';
import type { Action } from '../../../lib/content';

/** Whether `made` is the move that a lesson wrote. A Phoenix that the lesson left open may be any rank. */
export function isMove(written: Action, made: Action): boolean {
  // Only in the exchange does the order of the cards matter.
  const cards = ({ cards = [] }: Action) => (written.do === 'exchange' ? cards : [...cards].sort()).join();
  return (
    written.do === made.do &&
    written.card === made.card &&
    written.to === made.to &&
    cards(written) === cards(made) &&
    (written.wish ?? null) === (made.wish ?? null) &&
    (!written.phoenix || written.phoenix === made.phoenix)
  );
}

/** The cards and buttons that make a move. `bomb` says that the cards are one. */
export function pointAt(action: Action, bomb: boolean): Pointed {
  const cards = action.cards ?? (action.card ? [action.card] : []);
  const buttons: Record<string, string[]> = {
    play: [bomb ? 'bomb' : 'play', `wish-${action.wish ?? 'none'}`, `reading-${action.phoenix}`],
    gift: ['gift-1', 'gift-3', 'gift'],
    call_tichu: ['tichu'],
    call_grand: ['grand'],
    no_grand: ['no-grand'],
  };
  return { cards, buttons: buttons[action.do] ?? [action.do] };
}
