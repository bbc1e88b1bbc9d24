import type { Route } from '../../lib/route';

export default [
  { path: '/', page: () => import('./Home.svelte'), words: ['home', 'options'] },
  // A link that was cut short may have lost its whole code.
  ...['/at/:code', '/at'].map((path) => ({
    path,
    page: () => import('./Arrival.svelte'),
    words: ['home', 'options', 'house'],
  })),
] satisfies Route[];
