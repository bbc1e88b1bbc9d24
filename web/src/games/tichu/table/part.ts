import type { TablePart } from '../../../lib/game';
import type { TableScreen } from '../../../lib/table/driver';
import type { TichuView } from '../../../lib/wire';
import { hintButtons, isLessonMove, lessonButtons } from './moves';
import Table from './Table.svelte';
import { unseen } from './unseen';

export const TABLE: TablePart<TichuView> = {
  // A driver hands on whatever the server sent, so only the table's game says that these are its views.
  Screen: Table as unknown as TableScreen,
  unseen,
  lastResult({ rounds }, seat) {
    const { points } = rounds[rounds.length - 1];
    return points[seat % 2] - points[1 - (seat % 2)];
  },
  hintButtons,
  lessonButtons,
  isLessonMove,
};
