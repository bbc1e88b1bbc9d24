import type { Route } from '../../lib/route';

export default [
  { path: '/games', page: () => import('./Games.svelte'), words: ['table', 'games'], needsServer: true },
  {
    path: '/replay/:id',
    page: () => import('./ReplayPage.svelte'),
    words: ['table', 'games'],
    needsServer: true,
  },
] satisfies Route[];
