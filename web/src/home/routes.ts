import type { Route } from '../ui/route';

export default [{ path: '/', page: () => import('./Home.svelte'), words: ['home'] }] satisfies Route[];
