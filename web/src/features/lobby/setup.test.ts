import { expect, test, vi } from 'vitest';
import { readTarget } from './setup';

vi.mock('../../lib/words.svelte', () => ({}));

test.each(['1000', '1,000', ' 1 000 ', '１０００'])('“%s” is a target of 1000', (typed) => {
  expect(readTarget(typed)).toBe(1000);
});

test.each(['', '0', '-5', '1.5', '1e3', 'many', '100001'])('“%s” is no target', (typed) => {
  expect(readTarget(typed)).toBe(0);
});
