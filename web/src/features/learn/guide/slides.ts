import { load } from '../../../lib/content';
import type { Part, Question } from '../../../lib/wire';
import { hasHouseRules, houseMaterial, type HouseEntry, type Profile } from '../../house';

/** The id of a guide's first slide at a café with house rules, which shows them. */
export const HOUSE_RULES = 'house-rules';

export interface GuideSlide {
  id: string;
  part: Part;
  step?: HouseEntry;
  question?: Question;
  isFirstCard?: boolean;
}

/** A guide's slides under a café's house rules. With `players`, the short guide for that number of them. */
export async function loadGuide(
  game: string,
  profile: Profile | undefined,
  players?: string,
): Promise<GuideSlide[]> {
  const [guide, house] = await Promise.all([
    load(game, players ? `guide-${players}` : 'guide'),
    houseMaterial(game, profile),
  ]);
  const slides = guide.parts.flatMap((part) =>
    part.slides.flatMap((slide): GuideSlide[] => {
      const { id } = slide;
      if ('choices' in slide) return [{ id, part, question: slide }];
      return house.entries([slide]).map((step) => ({ id, part, step, isFirstCard: id === guide.first_card }));
    }),
  );
  return hasHouseRules(profile, game) ? [{ id: HOUSE_RULES, part: guide.parts[0] }, ...slides] : slides;
}
