import type { Driver } from '../../../lib/table/driver';
import type { TichuChoices, TichuEvent, TichuPreview, TichuView } from '../../../lib/wire';

export type {
  TichuChoices,
  TichuCombination as Combination,
  TichuEvent,
  TichuPlayed as Played,
  TichuPreview,
  TichuView,
} from '../../../lib/wire';

/** The moves that a seat makes, as they are sent: fields that say nothing are left out. */
export type TichuAction =
  | { do: 'call_grand' | 'no_grand' | 'call_tichu' | 'pass' }
  | { do: 'exchange'; cards: string[] }
  | { do: 'play'; cards: string[]; phoenix?: number; wish?: number }
  | { do: 'gift'; to: number };

export type TichuDriver = Driver<TichuView, TichuChoices, TichuEvent, TichuAction, TichuPreview>;
