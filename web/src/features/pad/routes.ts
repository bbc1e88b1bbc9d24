import { GAME_SPECS, gameSpec } from '../../games';
import type { Route } from '../../lib/route';
import { loadWords } from '../../lib/words.svelte';
import { refereeRoutes } from '../referee';
import { loadPadRules } from './rules';

const words = ['rules', 'pad', 'options'];

/** Loads the pages around an open pad while there is a network, so that they still open without one. */
function loadNeighbours(game: string): void {
  for (const { page, words = [] } of [...routes, ...refereeRoutes]) {
    Promise.all([page(), loadWords(...words)]).catch(() => {});
  }
  gameSpec(game)
    .referee.load()
    .catch(() => {});
}

async function prepareOpenPad({ game }: Record<string, string>): Promise<void> {
  // The pad's own game decides its screens, whatever game the address names.
  await Promise.all([loadPadRules(), ...GAME_SPECS.map((spec) => spec.padScreens.load())]);
  loadNeighbours(game);
}

const routes: Route[] = [
  { path: '/pad/:game', page: () => import('./Start.svelte'), prepare: loadPadRules, words },
  { path: '/pad/:game/history', page: () => import('./History.svelte'), prepare: loadPadRules, words },
  { path: '/pad/:game/:id', page: () => import('./PadPage.svelte'), prepare: prepareOpenPad, words },
];

export default routes;
