// A result as a form has it.

import { gameSpec } from '../../../games';
import { sidesOf, type OptionValues } from '../../../lib/declaration';
import { Refused } from '../../../lib/refused';
import { wholeNumber } from '../../../lib/import/numbers';
import { tidy } from '../../../lib/values';
import { padRules } from '../../pad';
import { LIMITS } from '../log/records';

export const blankSides = (game: string, players = gameSpec(game).players.usual) =>
  sidesOf(gameSpec(game), players).map((seats) => seats.map(() => ''));

/** Throws `Refused` unless each place has a name of its own. */
export function checkNames(sides: string[][]): void {
  const names = sides.flat();
  if (names.includes('')) throw new Refused('club_players_needed');
  const twin = names.find((name, place) => names.map(tidy).indexOf(tidy(name)) < place);
  if (twin) throw new Refused('sheet_name_twice', { name: twin });
}

/** Whether a match under these options is likely to end with these scores. */
export function isUsualEnd(game: string, scores: number[], options: OptionValues = {}): boolean {
  const { written, options: known } = padRules(game);
  const usual = Object.fromEntries(known.map((option) => [option.name, option.default]));
  return (
    written.isLikely(scores) && (written.isFinal?.(scores, { ...usual, ...options, players: [] }) ?? true)
  );
}

/** Throws `Refused`. */
export function readScores(texts: string[]): number[] {
  return texts.map((text) => {
    if (!text.trim()) throw new Refused('pad_scores_needed');
    const score = wholeNumber(text);
    if (!(Math.abs(score) <= LIMITS.score)) throw new Refused('sheet_bad_score', { value: text });
    return score;
  });
}
