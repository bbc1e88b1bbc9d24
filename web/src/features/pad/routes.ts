import type { Route } from '../../lib/route';

const words = ['rules', 'pad'];

export default [
  { path: '/pad/:game', page: () => import('./Start.svelte'), words },
  { path: '/pad/:game/history', page: () => import('./History.svelte'), words },
  { path: '/pad/:game/:id', page: () => import('./PadPage.svelte'), words },
] satisfies Route[];
