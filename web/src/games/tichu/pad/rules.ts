import type { Option } from '../../../lib/declaration';
import type { PadRules } from '../../../lib/pad/match';
import { setupRules } from '../../../lib/pad/setup';
import { DECLARATION } from '../declaration';
import { columnsFor } from './columns';
import { TICHU, type AnyRound } from './scoring';
import { tally, tallyColumns } from './stats';
import { WORDS } from './words';
import { WRITTEN } from './written';

const FOUR = setupRules(DECLARATION);
const without = (name: string) => FOUR.options.filter((option) => option.name !== name);

/** Three always play a number of rounds, so that each has the dummy as often. */
const withRounds = (option: Option): Option =>
  option.name === 'fixed_rounds' && option.kind === 'number'
    ? { ...option, advanced: false, default: 9, least: 1 }
    : option;

export const PAD_RULES: PadRules<AnyRound> = {
  ...FOUR,
  ...TICHU,
  ...WORDS,
  isSeries: false,
  otherNames: ['티츄'],
  columns: columnsFor(4),
  written: WRITTEN,
  tally,
  tallyColumns,
  variants: {
    3: { teams: null, options: without('target').map(withRounds), columns: columnsFor(3) },
    6: { options: without('double_win_points'), columns: columnsFor(6) },
  },
};
