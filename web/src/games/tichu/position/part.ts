import type { PositionPart } from '../../../lib/position';
import { DRAWN, seatName, type TichuAsked } from './asked';
import Cards from './Cards.svelte';
import Details from './Details.svelte';
import Picker from './Picker.svelte';

export const POSITION: PositionPart<TichuAsked> = {
  fields: {
    hand: 'cards',
    phase: 'text',
    trick: 'rows',
    by: 'number',
    wish: 'text',
    gone: 'cards',
    given: 'cards',
    received: 'cards',
    counts: 'numbers',
    out: 'numbers',
    calls: 'numbers',
    score: 'numbers',
  },
  drawn: DRAWN,
  example: { hand: '2r 3r', counts: [1, 1, 1] },
  names: () => [0, 1, 2, 3].map(seatName),
  lacking: ({ hand }) => (hand ? undefined : 'hand'),
  Picker,
  Cards,
  Details,
};
