// The real rules and ways of asking, against questions that a model wrote as guests would type them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { python } from '../../../../scripts/python.js';
import { GAMES } from '../../../games';
import { ruleSearch, type Search } from './search';

interface Case {
  game: string;
  question: string;
  /** Any of these is right. */
  entries: string[];
  /** The answering sentence has one of these. */
  says?: string[];
}

const PRINT = `
import sys
from hanpan.content import content_files
for path in sys.argv[1:]:
    sys.stdout.buffer.write(content_files()[path]() + b"\\n")`;

const lines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const casesIn = (name: string): Case[] => lines(readFileSync(`../tests/cases/${name}.jsonl`, 'utf8'));
const searches: Record<string, Search> = {};

beforeAll(async () => {
  for (const game of GAMES) {
    const paths = ['rules', 'glossary', 'questions'].map((name) => `${game}/${name}.json`);
    const [{ chapters }, { terms }, questions] = lines(
      execFileSync(python, ['-c', PRINT, ...paths], { encoding: 'utf8' }),
    );
    searches[game] = await ruleSearch(chapters, terms, questions);
  }
}, 300_000);

function outcome({ game, question, entries, says = [''] }: Case) {
  const { results } = searches[game](question);
  const place = results.findIndex(({ entry }) => entries.includes(entry.id));
  const isAnswered = place === 0 && says.some((words) => results[0].answer.say.en.includes(words));
  return { question, isAnswered, isInThree: place >= 0 && place < 3 };
}

test('questions that once went wrong get their very sentence first', () => {
  expect(
    casesIn('hard-questions')
      .map(outcome)
      .filter(({ isAnswered }) => !isAnswered),
  ).toEqual([]);
});

// A change to the examples moves a few close cases either way, so this demands shares.
test('nearly every question has its answer first, and all but a few among the first three', () => {
  const outcomes = casesIn('fresh-questions').map(outcome);
  const missed = outcomes.filter(({ isInThree }) => !isInThree).map(({ question }) => question);
  expect(missed.length / outcomes.length, missed.join('\n')).toBeLessThan(0.01);
  expect(outcomes.filter(({ isAnswered }) => isAnswered).length / outcomes.length).toBeGreaterThan(0.93);
});

test.each(['뷔페', 'what is chess?', '???', ''])('"%s" finds nothing', (question) => {
  for (const game of GAMES) expect(searches[game](question).results).toEqual([]);
});
