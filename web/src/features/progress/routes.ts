import { gameSpec } from '../../games';
import type { Route } from '../../lib/route';

export default [
  { path: '/progress', page: () => import('./ProgressPage.svelte'), words: ['coach', 'progress'] },
  {
    path: '/puzzles/:game',
    page: () => import('./PuzzlesPage.svelte'),
    prepare: ({ game }) => gameSpec(game).table.load(),
    words: ['rules', 'input', 'server', 'table', 'coach', 'reasons', 'progress'],
  },
] satisfies Route[];
