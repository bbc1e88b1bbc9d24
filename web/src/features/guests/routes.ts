import type { Route } from '../../lib/route';

export default [
  {
    path: '/return',
    page: () => import('./ReturnPage.svelte'),
    // Each part of a backup refuses a file in its own words.
    words: ['guests', 'server', 'backup', 'rules', 'options', 'pad', 'club', 'progress'],
    needsServer: true,
  },
  { path: '/guests', page: () => import('./GuestsPage.svelte'), words: ['guests'], needsServer: true },
] satisfies Route[];
