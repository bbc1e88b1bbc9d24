import type { Route } from '../../lib/route';

export default [
  {
    path: '/t/:id',
    page: () => import('./TablePage.svelte'),
    words: ['rules', 'server', 'table', 'lobby', 'coach', 'reasons', 'sets'],
  },
] satisfies Route[];
