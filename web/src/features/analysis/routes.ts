import { gameSpec } from '../../games';
import type { Route } from '../../lib/route';

export default [
  {
    path: '/analyse/:game',
    page: () => import('./PositionPage.svelte'),
    prepare: ({ game }) => gameSpec(game).position.load(),
    words: [
      'rules',
      'input',
      'server',
      'referee',
      'position',
      'options',
      'lobby',
      'table',
      'coach',
      'reasons',
    ],
  },
] satisfies Route[];
