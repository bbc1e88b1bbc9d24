import type { Driver } from '../../../lib/table/driver';
import type { ParadeAction, ParadeChoices, ParadeEvent, ParadeView } from '../../../lib/wire';

export type ParadeDriver = Driver<ParadeView, ParadeChoices, ParadeEvent, ParadeAction>;
