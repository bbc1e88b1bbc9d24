import type { Unseen } from '../../../lib/game';
import type { ParadeView } from '../../../lib/wire';
import { t } from '../../../lib/words.svelte';
import { PARADE_COLOURS } from '../cards/notation';
import { COLOUR_SHAPES } from '../cards/shapes';

const VALUES = [...Array(11).keys()].map(String);

/** Each value, and then each colour. */
export function unseen(view: Pick<ParadeView, 'hand' | 'line' | 'collections'>): Unseen[] {
  const seen = new Set([...view.hand, ...view.line, ...view.collections.flat()]);
  const left = (cards: string[]) => ({ count: cards.filter((card) => !seen.has(card)).length, held: [] });
  return [
    ...VALUES.map((value) => ({
      kind: value,
      name: value,
      ...left(PARADE_COLOURS.map((colour) => colour + value)),
    })),
    ...PARADE_COLOURS.map((colour) => ({
      kind: colour,
      name: t('colour', { colour }),
      face: { outline: COLOUR_SHAPES[colour] },
      ...left(VALUES.map((value) => colour + value)),
    })),
  ];
}
