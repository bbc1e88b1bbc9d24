import { expect, test } from 'vitest';
import cases from '../../../tests/cases/particles.json';
import { josa } from './josa';

test.each(cases)('%s takes %s as %s', (word, particles, expected) => {
  expect(josa(word, particles)).toBe(expected);
});

test('a name typed as loose letters takes the same particle', () => {
  expect(josa('지민'.normalize('NFD'), '이/가').normalize()).toBe('지민이');
});
