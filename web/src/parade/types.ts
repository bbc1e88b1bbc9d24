import type { Driver } from '../ui/table/driver';
import type { ParadeAction, ParadeChoices, ParadeEvent, ParadeView } from '../ui/wire';

export type ParadeDriver = Driver<ParadeView, ParadeChoices, ParadeEvent, ParadeAction>;
