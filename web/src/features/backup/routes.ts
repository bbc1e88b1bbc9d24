import type { Route } from '../../lib/route';

export default [
  {
    path: '/backup',
    page: () => import('./BackupPage.svelte'),
    // Each part refuses a file in its own words.
    words: ['backup', 'rules', 'options', 'pad', 'club', 'progress'],
  },
] satisfies Route[];
