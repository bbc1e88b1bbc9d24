import type { Action } from '../../../lib/content';
import type { TablePart } from '../../../lib/game';
import type { TableScreen } from '../../../lib/table/driver';
import type { ParadeView } from '../../../lib/wire';
import Table from './Table.svelte';
import { unseen } from './unseen';

const cardsOf = ({ card, cards = [] }: Action) => card ?? [...cards].sort().join();

export const TABLE: TablePart<ParadeView> = {
  // A driver hands on whatever the server sent, so only the table's game says that these are its views.
  Screen: Table as unknown as TableScreen,
  unseen,
  lastResult: ({ score }, seat) => score.totals[seat],
  hintButtons: () => [],
  lessonButtons: (action) => [action.do],
  isLessonMove: (written, made) => written.do === made.do && cardsOf(written) === cardsOf(made),
};
