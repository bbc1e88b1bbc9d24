import { expect, test } from 'vitest';
import { findRoute, type Route } from './route';

const routes = ['/', '/pad/:game', '/t/:id', '/t/new'].map((path) => ({ path }) as Route);

test.each([
  ['/', '/', {}],
  ['/pad/tichu/', '/pad/:game', { game: 'tichu' }],
  ['/t/new', '/t/new', {}],
  ['/t/%ED%95%9C', '/t/:id', { id: '한' }],
  ['/t/100%', '/t/:id', { id: '100%' }],
])('%s opens %s', (path, pattern, params) => {
  expect(findRoute(routes, path, ['tichu'])).toEqual({ route: { path: pattern }, params });
});

test.each(['/pad/chess', '/pad', '/t/a/b'])('%s is no page', (path) => {
  expect(findRoute(routes, path, ['tichu'])).toBeUndefined();
});
