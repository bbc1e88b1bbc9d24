import { gameSpec } from '../../games';
import { changedOptions } from '../../lib/declaration';
import { TABLE_OPTION_WORDS } from '../../lib/option-words';
import { lang, sayIn, t } from '../../lib/words.svelte';
import { gameIn, type Profile } from './profile';

/** The options that differ from the book, in a few words each. Needs the `options` and `house` words. */
export function optionsLine(profile: Profile | undefined, game: string, language = lang()): string {
  const { options } = gameIn(profile, game);
  return changedOptions(gameSpec(game), options)
    .map((option) => {
      const rule = TABLE_OPTION_WORDS.summary(option, options[option.name], language);
      return option.only_for_players
        ? sayIn(language, 'house-with-players', { players: option.only_for_players, rule })
        : rule;
    })
    .join(' · ');
}

export function rulesTitle({ name }: Profile): string {
  return name ? t('house-rules-at', { name }) : t('house-rules');
}
