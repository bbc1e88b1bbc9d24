// The guide, the script and the player aid as they read under a café's house rules.
import { load } from '../../lib/content';
import type { OptionValues } from '../../lib/declaration';
import type { Entry, HouseRule, Question, Text } from '../../lib/wire';
import { loadWords, t } from '../../lib/words.svelte';
import { gameIn, hasHouseRules, type Profile } from './profile';

/** An entry with the house rules that have changed it. */
export interface HouseEntry extends Entry {
  house?: HouseRule[];
}

/** A game's house rules at one café, with their values filled in. */
export class HouseMaterial {
  readonly rules: HouseRule[];
  readonly #options: OptionValues;

  constructor(all: HouseRule[], options: OptionValues) {
    this.#options = options;
    this.rules = all
      .filter(({ option }) => option in options)
      .map((rule) => JSON.parse(JSON.stringify(rule).replaceAll('{value}', String(options[rule.option]))));
  }

  text(text: Text): Text {
    return this.rules.reduce(reworded, text);
  }

  entry(entry: Entry): HouseEntry {
    const changes = (rule: HouseRule) =>
      [entry.title, entry.say].some((text) => reworded(text, rule).en !== text.en);
    return {
      ...entry,
      title: this.text(entry.title),
      say: this.text(entry.say),
      figures: entry.figures.map((figure) => ({ ...figure, options: this.#options })),
      house: this.rules.filter(changes),
    };
  }

  slides(slides: (Entry | Question)[]): (HouseEntry | Question)[] {
    return slides.flatMap((slide): HouseEntry | Question | [] => {
      if ('choices' in slide) return slide;
      for (const rule of this.rules) {
        if (rule.skip.includes(slide.id)) return [];
        const instead = rule.steps.find(({ id }) => id === slide.id);
        if (instead) return { ...instead, house: [rule] };
      }
      return this.entry(slide);
    });
  }
}

function reworded(text: Text, { reword }: HouseRule): Text {
  const inLanguage = (lang: keyof Text) =>
    reword[lang].reduce((words, [book, house]) => words.replaceAll(book, house), text[lang]);
  return { en: inLanguage('en'), ko: inLanguage('ko') };
}

/** With no café it loads nothing, and changes nothing. */
export async function houseMaterial(game: string, profile: Profile | undefined): Promise<HouseMaterial> {
  const { options } = gameIn(profile, game);
  const [house] = await Promise.all([
    Object.keys(options).length ? load(game, 'house') : undefined,
    profile && loadWords('house', 'options'),
  ]);
  return new HouseMaterial(house?.rules ?? [], options);
}

/** The id of a guide's first step at a café with house rules, which shows them. */
export const OPENING = 'house-rules';

export function withOpening<Slide>(
  game: string,
  profile: Profile | undefined,
  slides: Slide[],
): (Slide | Entry)[] {
  if (!hasHouseRules(profile, game)) return slides;
  const text = (id: string) => ({ en: t(id), ko: t(id) });
  return [
    { id: OPENING, title: text('house-guide-title'), say: text('house-guide'), figures: [] },
    ...slides,
  ];
}
