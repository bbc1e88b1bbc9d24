import { expect, test } from 'vitest';
import { josa } from './josa';

test.each([
  ['민수', '이/가', '민수가'],
  ['지민', '이/가', '지민이'],
  ['지민'.normalize('NFD'), '이/가', `${'지민'.normalize('NFD')}이`],
  ['나', '이/가', '내가'],
  ['나', '은/는', '나는'],
  ['봉황', '으로/로', '봉황으로'],
  ['별', '으로/로', '별로'],
  ['별', '을/를', '별을'],
  ['7', '으로/로', '7로'],
  ['10', '이에요/예요', '10이에요'],
  ['9', '이에요/예요', '9예요'],
  ['K', '을/를', 'K를'],
  ['JM', '이/가', 'JM이'],
  ['Tom', '과/와', 'Tom과'],
  ['Anna', '과/와', 'Anna와'],
  ['Nicole', '이/가', 'Nicole이'],
  ['지민🙂', '이/가', '지민🙂이'],
  ['🙂', '이/가', '🙂가'],
])('%s takes %s as %s', (word, particles, expected) => {
  expect(josa(word, particles)).toBe(expected);
});
