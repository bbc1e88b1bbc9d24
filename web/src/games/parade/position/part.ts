import type { PositionPart } from '../../../lib/position';
import { isKeeping, namesOf, type ParadeAsked } from './asked';
import Cards from './Cards.svelte';
import Details from './Details.svelte';
import Picker from './Picker.svelte';

export const POSITION: PositionPart<ParadeAsked> = {
  fields: {
    hand: 'text',
    line: 'text',
    collections: 'rows',
    players: 'number',
    pile: 'number',
    last_turns: 'number',
  },
  names: namesOf,
  lacking: (asked) => (!asked.hand ? 'hand' : asked.line || isKeeping(asked) ? undefined : 'line'),
  Picker,
  Cards,
  Details,
};
