import type { PositionPart } from '../../../lib/position';
import { DRAWN, isKeeping, namesOf, type ParadeAsked } from './asked';
import Cards from './Cards.svelte';
import Details from './Details.svelte';
import Picker from './Picker.svelte';

export const POSITION: PositionPart<ParadeAsked> = {
  fields: {
    hand: 'cards',
    line: 'cards',
    collections: 'rows',
    players: 'number',
    pile: 'number',
    last_turns: 'number',
  },
  drawn: DRAWN,
  example: { hand: 'k0 k1 k2 k3 k4', line: 'r9', players: 4, last_turns: 1 },
  names: namesOf,
  lacking: (asked) => (!asked.hand ? 'hand' : asked.line || isKeeping(asked) ? undefined : 'line'),
  Picker,
  Cards,
  Details,
};
