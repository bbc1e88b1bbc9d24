import { load } from '../../../lib/content';
import type { Text } from '../../../lib/wire';
import { houseMaterial, type HouseEntry, type Profile } from '../../house';

export interface Chapter {
  game: string;
  title: Text;
  entries: HouseEntry[];
}

/** A game's film under a café's house rules, and the slide at which the guide takes over. */
export async function loadFilm(game: string, profile: Profile | undefined) {
  const [film, house] = await Promise.all([load(game, 'film'), houseMaterial(game, profile)]);
  const chapters = film.chapters.map(({ title, entries }): Chapter => ({
    game,
    title,
    entries: house.entries(entries),
  }));
  return { chapters, guideAt: film.then };
}
