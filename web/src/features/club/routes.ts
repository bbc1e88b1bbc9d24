import type { Route } from '../../lib/route';
import { loadPadRules } from '../pad';

const words = ['rules', 'pad', 'options', 'lobby', 'club', 'sets'];

/** A club that is open already is drawn at once, without a moment of loading between its pages. */
async function prepare({ id }: Record<string, string>): Promise<void> {
  await Promise.all([loadPadRules(), import('./clubs').then(({ openClub }) => openClub(id)).catch(() => {})]);
}

const page = () => import('./ClubPage.svelte');

const routes: Route[] = [
  { path: '/clubs', page: () => import('./Clubs.svelte'), prepare: loadPadRules, words },
  { path: '/clubs/join/:key', page: () => import('./Join.svelte'), words },
  { path: '/club/:id', page, prepare, words },
  { path: '/club/:id/:page', page, prepare, words },
  { path: '/club/:id/:page/:item', page, prepare, words },
];

export default routes;
