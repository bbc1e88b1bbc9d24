import { gameSpec } from '../../../games';
import { load } from '../../../lib/content';
import { loadWords } from '../../../lib/words.svelte';
import type { Search } from './search';

const searches = new Map<string, Promise<Search>>();

async function build(game: string): Promise<Search> {
  const [{ ruleSearch }, { chapters }, { terms }, questions] = await Promise.all([
    import('./search'),
    load(game, 'rules'),
    load(game, 'glossary'),
    load(game, 'questions'),
    gameSpec(game).figure.load(),
    loadWords('rules', 'learn'),
  ]);
  return ruleSearch(chapters, terms, questions);
}

/** A game's search, trained once, with all that its answers need to be shown. */
export function loadSearch(game: string): Promise<Search> {
  const search = searches.get(game) ?? build(game);
  searches.set(game, search);
  search.catch(() => searches.delete(game));
  return search;
}
