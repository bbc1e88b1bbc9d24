import type { Route } from '../../lib/route';

const words = ['server', 'table', 'lobby', 'options', 'coach', 'reasons', 'sets'];
const page = () => import('./SetPage.svelte');

export default [
  { path: '/sets', page: () => import('./SetsPage.svelte') },
  { path: '/set/:id', page },
  { path: '/deal/:id', page },
  { path: '/daily/:game', page },
  { path: '/challenge/:id/:round/:seat', page: () => import('./ChallengePage.svelte') },
].map((route) => ({ ...route, words })) satisfies Route[];
