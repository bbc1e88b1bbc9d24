import { gameSpec } from '../../games';
import type { Route } from '../../lib/route';

export default [
  {
    path: '/referee/:game',
    page: () => import('./Referee.svelte'),
    prepare: ({ game }) => Promise.all([gameSpec(game).referee.load(), gameSpec(game).padRules.load()]),
    words: ['rules', 'input', 'referee'],
  },
  {
    path: '/hand/:game',
    page: () => import('./HandPage.svelte'),
    prepare: ({ game }) => gameSpec(game).hand.load(),
    words: ['rules', 'input', 'referee'],
  },
] satisfies Route[];
