import type { Route } from '../../lib/route';

export default [
  { path: '/games', page: () => import('./Games.svelte'), words: ['table', 'games', 'sets'] },
  {
    path: '/replay/:id',
    page: () => import('./ReplayPage.svelte'),
    words: ['table', 'games'],
  },
] satisfies Route[];
