import { expect, test } from 'vitest';
import type { NumberOption } from '../../lib/declaration';
import { loadWords } from '../../lib/words.svelte';
import { readOption, summary, unreadOption, usualSetup } from './setup';

const TARGET = { least: 1, most: 100_000 } as NumberOption;

test.each(['1000', '1,000', ' 1 000 ', '１０００'])('“%s” is a target of 1000', (typed) => {
  expect(readOption(TARGET, typed)).toBe(1000);
});

test.each(['', '0', '-5', '1.5', '1e3', 'many', '100001'])('“%s” is no target', (typed) => {
  const setup = { ...usualSetup('tichu'), options: { target: readOption(TARGET, typed) } };
  expect(unreadOption('tichu', setup)?.name).toBe('target');
});

test.for([
  ['tichu', 4, {}, ['Play to 1,000']],
  ['tichu', 4, { one_call_per_team: true }, ['Play to 1,000', 'One call a team']],
  ['parade', 3, {}, ['3 players']],
  ['parade', 2, {}, ['2 players', 'A majority needs a lead of two']],
  ['parade', 2, { two_player_lead: false }, ['2 players', 'Any lead is a majority']],
] as const)('the summary of %s for %i with %j', async ([game, players, chosen, facts]) => {
  await loadWords('lobby', 'options');
  const usual = usualSetup(game);
  const said = summary(game, { ...usual, players, options: { ...usual.options, ...chosen } });
  // The window and the clock come last.
  expect(said.slice(0, game === 'tichu' ? -2 : -1)).toEqual(facts);
});
