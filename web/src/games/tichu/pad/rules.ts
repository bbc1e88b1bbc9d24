import type { PadRules } from '../../../lib/pad/match';
import { setupRules } from '../../../lib/pad/setup';
import { DECLARATION } from '../declaration';
import { COLUMNS } from './columns';
import { HOUSE_RULES, TICHU, type TichuRound } from './scoring';
import { tally, tallyColumns } from './stats';
import { WORDS } from './words';

export const PAD_RULES: PadRules<TichuRound> = {
  ...setupRules(DECLARATION, ['target', ...HOUSE_RULES]),
  ...TICHU,
  ...WORDS,
  isSeries: false,
  otherNames: ['티츄'],
  columns: COLUMNS,
  tally,
  tallyColumns,
};
