import { beforeEach, expect, test, vi } from 'vitest';
import { stored } from './storage';

let saved: Map<string, string>;

beforeEach(() => {
  saved = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => saved.get(key) ?? null,
    setItem: (key: string, text: string) => saved.set(key, text),
    removeItem: (key: string) => saved.delete(key),
  });
});

test('a value saved by the first release is still read, and written the same way', () => {
  const sample = '{"v":1,"data":"민수"}';
  saved.set('hanpan.name', sample);
  const name = stored('name', 1, '');
  expect(name.get()).toBe('민수');
  name.remove();
  expect(name.get()).toBe('');
  name.set('민수');
  expect(saved.get('hanpan.name')).toBe(sample);
});

test.each(['', '{', 'null', '7', '{"v":1}', '{"v":2,"data":"newer"}'])('%j gives the fallback', (text) => {
  saved.set('hanpan.name', text);
  expect(stored('name', 1, 'nobody').get()).toBe('nobody');
});

test('a value of a later version is neither overwritten nor removed', () => {
  const later = '{"v":2,"data":["Ana"]}';
  saved.set('hanpan.names', later);
  const names = stored('names', 1, '');
  expect([names.set('Ben'), names.get()]).toEqual([false, 'Ben']);
  names.remove();
  expect(saved.get('hanpan.names')).toBe(later);
});

test('when the browser will not keep a value, it lasts for the visit', () => {
  vi.stubGlobal('localStorage', undefined);
  expect(stored('secret', 1, '').set('abc')).toBe(false);
  expect(stored('secret', 1, '').get()).toBe('abc');
});
