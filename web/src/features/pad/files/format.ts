// What the CSV and the JSON have in common.

import { GAMES } from '../../../games';
import type { Match, PadRules, Round } from '../../../lib/pad/match';
import { badValue, Refused } from '../../../lib/refused';
import { isBlank, tidy } from '../../../lib/values';
import { padRules } from '../rules';

export const FORMAT = 'hanpan-pad';
export const FILE_VERSION = 3;
export const LARGEST_FILE_MB = 10;
const MOST_ROUNDS = 500;
export const MOST_MATCHES = 5000;

/** What could be read from a file, and why the rest could not. */
export interface Found {
  matches: Match[];
  leftOut: Refused[];
}

/** How a round that is in question is marked. */
const IN_QUESTION = { unsure: 'counted', uncounted: 'not counted' };

export interface FiledRound {
  round: Round;
  /** The names by seat. */
  players: string[];
  question?: string;
}

/** The letter keeps a spreadsheet from taking it for a number. */
export const writeId = (id?: string) => id && `m${id}`;
export const readId = (value: unknown) => tidy(String(value)).match(/^m([0-9a-f]{16})$/)?.[1];

export function filedRounds({ setup, rounds, lineups, question }: Match): FiledRound[] {
  const { players } = setup;
  return [
    ...rounds.map((round, index) => ({
      round,
      players: lineups?.[index] ?? players,
      question: question?.unsure.includes(index) ? IN_QUESTION.unsure : undefined,
    })),
    ...(question?.uncounted ?? []).map((round) => ({ round, players, question: IN_QUESTION.uncounted })),
  ];
}

export function readQuestion(value: unknown): string | undefined {
  if (isBlank(value)) return undefined;
  if (!Object.values(IN_QUESTION).includes(tidy(String(value)))) throw badValue('question', value);
  return tidy(String(value));
}

export function withRounds(match: Match, filed: FiledRound[]): Match {
  const counted = filed.filter(({ question }) => question !== IN_QUESTION.uncounted);
  const uncounted = filed
    .filter(({ question }) => question === IN_QUESTION.uncounted)
    .map(({ round }) => round);
  const unsure = [...counted.keys()].filter((index) => counted[index].question);
  const isChanged = counted.some(
    ({ players }) => tidy(players.join('\n')) !== tidy(match.setup.players.join('\n')),
  );
  return {
    ...match,
    rounds: counted.map(({ round }) => round),
    lineups: isChanged ? counted.map(({ players }) => players) : undefined,
    question: unsure.length + uncounted.length ? { unsure, uncounted } : undefined,
  };
}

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
