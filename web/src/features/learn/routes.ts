import { GAME_SPECS, gameSpec } from '../../games';
import type { Route } from '../../lib/route';

const words = ['rules', 'learn'];
const cafeWords = [...words, 'cafe', 'house'];

/** For the pages that show figures. */
const prepare: Route['prepare'] = ({ game }) => gameSpec(game).figure.load();

export default [
  { path: '/learn/:game', page: () => import('./CoursePage.svelte'), words },
  { path: '/learn/:game/lesson/:id', page: () => import('./lesson/LessonPage.svelte'), words },
  { path: '/learn/:game/guide', page: () => import('./guide/GuidePage.svelte'), prepare, words },
  { path: '/learn/:game/guide/:players', page: () => import('./guide/GuidePage.svelte'), prepare, words },
  { path: '/learn/:game/film', page: () => import('./film/FilmPage.svelte'), prepare, words },
  { path: '/learn/:game/help', page: () => import('./help/HelpPage.svelte'), prepare, words },
  { path: '/rules/:game', page: () => import('./rules/RulesPage.svelte'), prepare, words },
  { path: '/cafe', page: () => import('./cafe/CafePage.svelte'), words: cafeWords },
  {
    path: '/cafe/card',
    page: () => import('./cafe/CardPage.svelte'),
    words: [...cafeWords, 'options', 'lobby'],
  },
  ...['/cafe/film/:code', '/cafe/film/:code/:game'].map((path) => ({
    path,
    page: () => import('./film/LoopPage.svelte'),
    prepare: () => Promise.all(GAME_SPECS.map(({ figure }) => figure.load())),
    words: cafeWords,
  })),
  { path: '/cafe/aid/:game', page: () => import('./cafe/AidPage.svelte'), prepare, words: cafeWords },
  { path: '/cafe/script/:game', page: () => import('./cafe/ScriptPage.svelte'), prepare, words: cafeWords },
] satisfies Route[];
