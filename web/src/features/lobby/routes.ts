import type { Route } from '../../lib/route';

export default [
  {
    path: '/new/:game',
    page: () => import('./NewTable.svelte'),
    words: ['table', 'lobby', 'options'],
  },
  { path: '/join/:code', page: () => import('./Join.svelte'), words: ['home', 'lobby'], needsServer: true },
] satisfies Route[];
