// What the CSV and the JSON have in common.

import { GAMES } from '../../../games';
import type { PadRules } from '../../../lib/pad/match';
import { badValue, Refused } from '../../../lib/pad/refused';
import { tidy } from '../../../lib/pad/values';
import { padRules } from '../rules';

export const FORMAT = 'hanpan-pad';
export const FILE_VERSION = 1;
export const LARGEST_FILE_MB = 10;
export const MOST_ROUNDS = 500;
export const MOST_MATCHES = 5000;

export function checkVersion(version: number): void {
  if (version > FILE_VERSION) throw new Refused('pad_newer_file', { version });
  if (version < 1) throw badValue('version', version);
}

export function checkRounds(count: number): void {
  if (count > MOST_ROUNDS) throw new Refused('pad_too_many_rounds', { limit: MOST_ROUNDS });
}

export function checkMatches(count: number): void {
  if (count > MOST_MATCHES) throw new Refused('pad_too_many_matches', { limit: MOST_MATCHES });
}

export function readGame(value: unknown): PadRules {
  const name = tidy(String(value));
  const rules = GAMES.map(padRules).find(({ game, otherNames }) => [game, ...otherNames].includes(name));
  if (!rules) throw badValue('game', value);
  return rules;
}
