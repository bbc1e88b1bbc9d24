import { parseJson } from '../../../lib/import/text';
import type { Match, Table } from '../../../lib/pad/match';
import { at, attempt, Refused } from '../../../lib/refused';
import { readSetup, rulesFor } from '../../../lib/pad/setup';
import { readFields, readList, readNumber, same, tidy } from '../../../lib/values';
import { readDate, writeDate } from './dates';
import {
  checkMatches,
  checkRounds,
  checkVersion,
  FILE_VERSION,
  filedRounds,
  FORMAT,
  readGame,
  readId,
  readQuestion,
  withRounds,
  writeId,
  type FiledRound,
  type Found,
} from './format';

export function writeJson(matches: Match[]): string {
  const written = matches.map((match) => ({
    game: match.rules.game,
    id: writeId(match.id),
    started: writeDate(match.started),
    ...match.setup,
    rounds: filedRounds(match).map(({ round, players, question }) => ({
      ...round,
      players: same(players, match.setup.players) ? undefined : players,
      question,
    })),
  }));
  return `${JSON.stringify({ format: FORMAT, version: FILE_VERSION, matches: written }, null, 2)}\n`;
}

function readRound(value: unknown, { rules, setup }: Table): FiledRound {
  const { players = setup.players, question } = readFields('rounds', value);
  return {
    round: rules.readRound(value, setup),
    players: readSetup(rules, { ...setup, players: readList('players', players, setup.players.length) })
      .players,
    question: readQuestion(question),
  };
}

function readMatch(value: unknown, match: number): Match {
  const fields = readFields('matches', value);
  const game = readGame(fields.game);
  const setup = readSetup(game, fields);
  const rules = rulesFor(game, setup.players.length);
  const listed = readList('rounds', fields.rounds);
  checkRounds(listed.length);
  const rounds = listed.map((round, index) =>
    at({ match, round: index + 1 }, () => readRound(round, { rules, setup })),
  );
  const started = readDate('started', fields.started);
  return withRounds({ rules, id: readId(fields.id), started, setup, rounds: [] }, rounds);
}

export function readJson(text: string): Found {
  const parsed = parseJson(text);
  const file = Array.isArray(parsed) ? {} : readFields('format', parsed);
  if (tidy(String(file.format)) !== FORMAT) throw new Refused('pad_not_a_pad');
  checkVersion(readNumber('version', file.version));
  const matches = readList('matches', file.matches);
  checkMatches(matches.length);
  const found: Found = { matches: [], leftOut: [] };
  for (const [index, value] of matches.entries()) {
    const match = attempt(() => at({ match: index + 1 }, () => readMatch(value, index + 1)));
    if (match instanceof Refused) found.leftOut.push(match);
    else found.matches.push(match);
  }
  return found;
}
