import { hasServer } from '../../lib/network.svelte';
import type { Route } from '../../lib/route';

export default (hasServer
  ? []
  : [{ path: '/friends', page: () => import('./FriendsPage.svelte'), words: ['friends'] }]) satisfies Route[];
