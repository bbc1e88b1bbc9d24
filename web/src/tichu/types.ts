import type { Driver } from '../ui/table/driver';
import type { TichuChoices, TichuEvent, TichuPreview, TichuView } from '../ui/wire';

export type {
  TichuChoices,
  TichuCombination as Combination,
  TichuEvent,
  TichuPlayed as Played,
  TichuPreview,
  TichuView,
} from '../ui/wire';

/** The moves that a seat makes, as they are sent: fields that say nothing are left out. */
export type TichuAction =
  | { do: 'call_grand' | 'no_grand' | 'call_tichu' | 'pass' }
  | { do: 'exchange'; cards: string[] }
  | { do: 'play'; cards: string[]; phoenix?: number; wish?: number }
  | { do: 'gift'; to: number };

export type TichuDriver = Driver<TichuView, TichuChoices, TichuEvent, TichuAction, TichuPreview>;
