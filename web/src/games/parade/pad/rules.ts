import type { PadRules } from '../../../lib/pad/match';
import { setupRules } from '../../../lib/pad/setup';
import { DECLARATION } from '../declaration';
import { COLUMNS } from './columns';
import { PARADE, type ParadeRound } from './scoring';
import { tally, tallyColumns } from './stats';
import { WORDS } from './words';

export const PAD_RULES: PadRules<ParadeRound> = {
  ...setupRules(DECLARATION),
  ...PARADE,
  ...WORDS,
  isSeries: true,
  otherNames: ['퍼레이드'],
  columns: COLUMNS,
  written: { isLikely: (scores) => scores.every((score) => score >= 0 && score < 150) },
  tally,
  tallyColumns,
};
