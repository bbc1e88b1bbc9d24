// All that other features may use of the pad.

export { writeName } from '../../lib/pad/columns';
export { dayOf, explainRefused, seatLabel, seatName, teamName, timeOf } from '../../lib/pad/describe';
export { standingOf, type Match } from '../../lib/pad/match';
export type { Pad } from '../../lib/pad/pad.svelte';
export {
  loadPad,
  originEdit,
  originOf,
  padIds,
  padPath,
  savePad,
  setBinned,
  type SavedPad,
} from '../../lib/pad/saved';
export { blankSetup, cleanName, LONGEST_NAME, readSetup, type Setup } from '../../lib/pad/setup';
export { percent, type Tally } from '../../lib/pad/tally';
export { plotOf } from './chart';
export { allPads } from './pads';
export { default as padRoutes } from './routes';
export { loadPadRules, padRules } from './rules';
