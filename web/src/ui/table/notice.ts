import type { IconName } from '../icons';
import type { Cue } from '../../lib/table/sound';

/** How a table announces an event. */
export interface Notice {
  /** The sentence that a screen reader hears. */
  text?: string;
  cue?: Cue;
  /** A banner across the table, for what nobody may miss. */
  splash?: Splash;
}

export interface Splash {
  title: string;
  detail?: string;
  icon?: IconName;
  tone?: 'accent' | 'alarm' | 'theirs';
  /** Something is won. It stays longer, and with the `accent` tone it is celebrated. */
  isOutcome?: boolean;
}
