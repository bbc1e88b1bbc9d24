import { gameSpec } from '../../games';
import type { Route } from '../../lib/route';

export default [
  {
    path: '/referee/:game',
    page: () => import('./Referee.svelte'),
    prepare: ({ game }) => gameSpec(game).referee.load(),
    words: ['rules', 'input', 'referee'],
  },
] satisfies Route[];
