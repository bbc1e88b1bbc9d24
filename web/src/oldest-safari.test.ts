import { expect, test } from 'vitest';
import { tooNewInScript, tooNewInStyles } from '../scripts/oldest-safari';

test.each([
  ['/(?<![a-z])a/.test(text)', ['a lookbehind']],
  ['new RegExp("(?<=a)b")', ['a lookbehind']],
  ['Object.groupBy(list, key); AbortSignal.any([])', ['Object.groupBy', 'AbortSignal.any']],
  ['new CompressionStream("gzip"); one.union(other)', ['CompressionStream', '.union()']],
  ['/(?<name>a)/; list.at(-1); AbortSignal.timeout(1); structuredClone(Object.hasOwn(a, b))', []],
])('the build finds what Safari 16.0 lacks in %s', (code, found) => {
  expect(tooNewInScript(code)).toEqual(found);
});

test('and in styles', () => {
  const styles =
    'a:has(b){height:1dvh;color:color-mix(in srgb,red,blue)}@starting-style{a:user-valid{top:0}}';
  expect(tooNewInStyles(styles)).toEqual(['color-mix', 'starting-style', 'user-valid']);
});
