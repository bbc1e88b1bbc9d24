import type { Route } from '../../lib/route';

const words = ['rules', 'input', 'server', 'table', 'coach', 'reasons'];

export default [
  { path: '/review', page: () => import('./UploadPage.svelte') },
  { path: '/review/:id', page: () => import('./ReviewPage.svelte') },
  { path: '/review/:id/:round/:seat', page: () => import('./PositionsPage.svelte') },
  { path: '/review/:id/:round/:seat/board', page: () => import('./BoardPage.svelte') },
].map((route) => ({ ...route, words })) satisfies Route[];
