// The film, the guide, the help, the script and the player aid as they read under a café's house rules.
import { gameSpec } from '../../games';
import { load } from '../../lib/content';
import { defaultOptions, isReplaced, type OptionValues } from '../../lib/declaration';
import type { Entry, HouseRule, Text } from '../../lib/wire';
import { loadWords } from '../../lib/words.svelte';
import { gameIn, type Profile } from './profile';

/** The id of an entry that has a café's rules in its own words. */
export const OWN_RULES = 'own-rules';

/** An entry with the house rules that have changed it. */
export interface HouseEntry extends Entry {
  house?: HouseRule[];
}

/** A game's house rules at one café, or with no options the book's rules. */
export class HouseMaterial {
  readonly rules: HouseRule[];
  readonly #values: OptionValues;

  constructor(game: string, all: HouseRule[], options: OptionValues) {
    const spec = gameSpec(game);
    this.#values = { ...defaultOptions(spec), ...options };
    const inForce = spec.options.filter((it) => it.name in options && !isReplaced(spec, it, this.#values));
    this.rules = all
      .filter(({ option }) => inForce.some(({ name }) => name === option))
      .map((rule) => ({ ...rule, say: this.#filled(rule.say) }));
  }

  /** Without those that the house rules leave out. */
  entries(entries: Entry[]): HouseEntry[] {
    return entries.flatMap((entry) => this.#entry(entry) ?? []);
  }

  #entry(entry: Entry): HouseEntry | undefined {
    let { title, say, figures } = entry;
    const house: HouseRule[] = [];
    for (const rule of this.rules) {
      const does = entry.changes.find(({ option }) => option === rule.option)?.does;
      if (does === 'skip') return undefined;
      if (does === 'add') say = { en: `${say.en} ${rule.say.en}`, ko: `${say.ko} ${rule.say.ko}` };
      else if (does) [title, say, figures] = [does.title ?? title, does.say, does.figures ?? figures];
      if (does || say.en.includes(`{${rule.option}}`)) house.push(rule);
    }
    figures = figures.map((figure) => ({ ...figure, options: this.#values }));
    return { ...entry, title, say: this.#filled(say), figures, house };
  }

  #filled({ en, ko }: Text): Text {
    const fill = (words: string) => words.replace(/\{(\w+)\}/g, (_, option) => String(this.#values[option]));
    return { en: fill(en), ko: fill(ko) };
  }
}

/** With no café it loads nothing. */
export async function houseMaterial(game: string, profile: Profile | undefined): Promise<HouseMaterial> {
  const { options } = gameIn(profile, game);
  const [house] = await Promise.all([
    Object.keys(options).length ? load(game, 'house') : undefined,
    profile && loadWords('house', 'options'),
  ]);
  return new HouseMaterial(game, house?.rules ?? [], options);
}
