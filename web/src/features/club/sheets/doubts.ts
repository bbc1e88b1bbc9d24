// Signs, in the matches that were read, that a sheet means something else.

import { isGarbled } from '../../../lib/import/text';
import { Refused } from '../../../lib/refused';
import { sum } from '../../../lib/values';
import { padRules, blankSetup } from '../../pad';
import type { Result } from '../log/records';
import { says } from './cell';
import { arePlaces, share } from './figures';
import { refusalAt, scoresOf, type Gathered } from './gather';
import { columnsWith, isOneSideARow, type Layout } from './layout';
import { listedNames } from './names';

/** Whether the game is likely to end like this, between such sides. */
export function isLikely(game: string, sides: string[][], scores: number[]): boolean {
  const { teams, written } = padRules(game);
  const areTeams = !teams && sides.every(([name = '']) => listedNames(name).length > 1);
  return !areTeams && written.isLikely(scores);
}

/** They may be games won, margins, single rounds, or zeros for those who were away. */
function hasOddScores(matches: Result[], { game, rows, roles }: Layout): boolean {
  const { teams, written, players } = padRules(game);
  const all = matches.map(({ scores }) => scores);
  if (!all.length || (roles.includes('game') && !roles.includes('headed'))) return false;
  return (
    share(matches, ({ sides, scores }) => isLikely(game, sides, scores)) <= 0.5 ||
    (all.every((row) => Math.max(...row) <= players.most) && !arePlaces(all)) ||
    (all.some((row) => row.length > 2 && arePlaces([row])) && !arePlaces(all)) ||
    (rows === 'matches' && roles.includes('match') && all.every((row) => written.isRound?.(row))) ||
    (teams ? all.every((row) => !sum(row)) : all.length > 1 && share(all.flat(), (score) => !score) > 0.2)
  );
}

/** Rounds that reach the target, two teams' scores, or the same players again all show where a match ends. */
function unclearMatch(gathered: Gathered[], layout: Layout): Gathered | undefined {
  const rules = padRules(layout.game);
  if (layout.rows !== 'matches')
    return gathered.find((it) => it.isUnclear && !rules.isDecided(scoresOf(it.sides), [], blankSetup(rules)));
  if (rules.teams || !isOneSideARow(layout)) return undefined;
  const lineups = gathered.map(({ sides }) => String(sides.map(({ names }) => names).sort()));
  const isNumbered = columnsWith(layout, 'match', 'winner').some((it) => !says(layout.headings[it], 'table'));
  const mayBeTwo = isNumbered ? Infinity : 2 * rules.players.least;
  return gathered.find((it, at) =>
    it.isUnclear ? lineups[at] !== lineups[at - 1] : it.sides.length >= mayBeTwo,
  );
}

export function doubtsAbout(matches: Result[], gathered: Gathered[], layout: Layout): Refused[] {
  const names = [...new Set(matches.flatMap(({ sides }) => sides.flat()))];
  const name = names.find((it) => says(it, 'noName') || isGarbled(it));
  const unclear = unclearMatch(gathered, layout);
  return [
    layout.unsure.length > 0 && new Refused('sheet_ask_columns'),
    hasOddScores(matches, layout) && new Refused('sheet_ask_scores'),
    unclear && refusalAt(unclear.row, 'sheet_ask_rows'),
    name && new Refused('sheet_ask_name', { name }),
  ].filter((doubt) => doubt instanceof Refused);
}
