import type { Unseen } from '../../../lib/game';
import type { ParadeView } from '../../../lib/wire';
import { PARADE_COLOURS, paradeFace } from '../cards/notation';

const TRACKED_VALUES = [10, 9, 8, 7, 0];

/** The high cards and the zeros, which are the safest to play. */
export function unseen(view: Pick<ParadeView, 'hand' | 'line' | 'collections'>): Unseen[] {
  const seen = [...view.hand, ...view.line, ...view.collections.flat()];
  return TRACKED_VALUES.map((value) => ({
    kind: String(value),
    count: PARADE_COLOURS.length - seen.filter((card) => paradeFace(card).value === value).length,
  }));
}
