import type { Route } from '../../lib/route';

export default [
  { path: '/', page: () => import('./Home.svelte'), words: ['home', 'options'] },
] satisfies Route[];
