import type { Match } from '../../../lib/pad/match';
import { at, Refused } from '../../../lib/pad/refused';
import { readSetup } from '../../../lib/pad/setup';
import { readFields, readList, readNumber, tidy } from '../../../lib/pad/values';
import { readDate, writeDate } from './dates';
import { checkMatches, checkRounds, checkVersion, FILE_VERSION, FORMAT, readGame } from './format';

export function writeJson(matches: Match[]): string {
  const written = matches.map(({ rules, started, setup, rounds }) => ({
    game: rules.game,
    started: writeDate(started),
    ...setup,
    rounds,
  }));
  return `${JSON.stringify({ format: FORMAT, version: FILE_VERSION, matches: written }, null, 2)}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused('pad_broken_json', { detail: (error as SyntaxError).message });
  }
}

function readMatch(value: unknown, match: number): Match {
  const fields = readFields('matches', value);
  const rules = readGame(fields.game);
  const setup = readSetup(rules, fields);
  const listed = readList('rounds', fields.rounds);
  checkRounds(listed.length);
  const rounds = listed.map((round, index) =>
    at({ match, round: index + 1 }, () => rules.readRound(round, setup)),
  );
  return { rules, started: readDate('started', fields.started), setup, rounds };
}

export function readJson(text: string): Match[] {
  const parsed = parse(text);
  const file = Array.isArray(parsed) ? {} : readFields('format', parsed);
  if (tidy(String(file.format)) !== FORMAT) throw new Refused('pad_not_a_pad');
  checkVersion(readNumber('version', file.version));
  const matches = readList('matches', file.matches);
  checkMatches(matches.length);
  return matches.map((match, index) => at({ match: index + 1 }, () => readMatch(match, index + 1)));
}
