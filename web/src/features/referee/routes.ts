import type { Route } from '../../lib/route';

export default [
  {
    path: '/referee/:game',
    page: () => import('./Referee.svelte'),
    words: ['rules', 'input', 'referee'],
    needsServer: true,
  },
] satisfies Route[];
