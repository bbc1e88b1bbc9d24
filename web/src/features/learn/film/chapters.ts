import { load } from '../../../lib/content';
import type { Text } from '../../../lib/wire';
import { gameIn, houseMaterial, OWN_RULES, type HouseEntry, type Profile } from '../../house';

export interface Chapter {
  game: string;
  title: Text;
  entries: HouseEntry[];
}

/** The rules that a café has written itself. They are the same in both languages. */
function ownRules(title: Text, rules: string): HouseEntry {
  const say = { en: rules, ko: rules };
  return { id: OWN_RULES, title, say, figures: [], guides: [], changes: [], example: null };
}

/** A game's film under a café's house rules, and the slide at which the guide takes over. */
export async function loadFilm(game: string, profile: Profile | undefined) {
  const [film, house] = await Promise.all([load(game, 'film'), houseMaterial(game, profile)]);
  const chapters = film.chapters.map(({ title, entries }): Chapter => ({
    game,
    title,
    entries: house.entries(entries),
  }));
  const { rules } = gameIn(profile, game);
  const last = chapters[chapters.length - 1];
  if (rules) last.entries.push(ownRules(last.title, rules));
  return { chapters, guideAt: film.then };
}
