import { expect, test } from 'vitest';
import { CARDS, Vocabulary } from './terms';

const MEANINGS = [
  ['Phoenix', '봉황', '봉'],
  ['Dragon', '용'],
  ['Dog', '개'],
  ['beat', '이겨', '잡-'],
  ['go out', '다 내면'],
];
const vocabulary = new Vocabulary();
MEANINGS.forEach((names, meaning) => names.forEach((name) => vocabulary.define(name, meaning)));
vocabulary.learn('the bomb 개인전');
const meant = (text: string) => vocabulary.readTyped(text).meanings.map((meaning) => MEANINGS[meaning][0]);

test.each([
  ['봉황으로 용 잡을 수 있나요?', 'Phoenix, Dragon, beat'],
  ['봉황으로용을잡나요', 'Phoenix, Dragon, beat'],
  ['봉 황이 용 이겨?', 'Phoenix, Dragon, beat'],
  ['봉항으로', 'Phoenix'],
  ['ＰＨＥＯＮＩＸ beats dragn', 'Phoenix, beat, Dragon'],
  ['going out with dogs', 'go out, Dog'],
  ['용어 2개 사용', ''],
  ['턴마다 내면', ''],
  ['dogma', ''],
])('%s', (text, meanings) => expect(meant(text).join(', ')).toBe(meanings));

test('cards in a row are one term, and a score is not cards', () => {
  for (const text of ['5 5 6 6', 'A2345', '10, J, Q']) expect(vocabulary.read(text).others).toEqual([CARDS]);
  expect(vocabulary.read('1000').others).toEqual(['1000']);
});
