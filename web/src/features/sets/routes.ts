import type { Route } from '../../lib/route';

const words = ['server', 'table', 'coach', 'sets'];

export default [
  { path: '/daily/:game', page: () => import('./DealPage.svelte') },
  { path: '/deal/:id', page: () => import('./DealPage.svelte') },
  { path: '/challenge/:id/:round/:seat', page: () => import('./ChallengePage.svelte') },
].map((route) => ({ ...route, words })) satisfies Route[];
