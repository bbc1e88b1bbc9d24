import type { PositionPart } from '../../../lib/position';
import { seatName, type TichuAsked } from './asked';
import Cards from './Cards.svelte';
import Details from './Details.svelte';
import Picker from './Picker.svelte';

export const POSITION: PositionPart<TichuAsked> = {
  fields: {
    hand: 'text',
    phase: 'text',
    trick: 'rows',
    by: 'number',
    wish: 'text',
    gone: 'text',
    given: 'text',
    received: 'text',
    counts: 'numbers',
    out: 'numbers',
    calls: 'numbers',
    score: 'numbers',
  },
  names: () => [0, 1, 2, 3].map(seatName),
  lacking: ({ hand }) => (hand ? undefined : 'hand'),
  Picker,
  Cards,
  Details,
};
