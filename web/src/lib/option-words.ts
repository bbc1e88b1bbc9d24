// An option's words are messages named after it, in its game's `options.ftl`.
//   option-NAME           its label
//   option-NAME-detail    a sentence under it (optional)
//   option-NAME-summary   what was chosen: a number's $value, or a switch that is on
//   option-NAME-off       the same for a switch that is off (optional)
//   option-NAME-range     a number only: why one outside $least to $most is refused
//   option-NAME-other     a number only: the name of the field for typing one (optional)
//   option-NAME-none      the button for a number's 0 (optional)
// An advanced option is summed up only where it differs from its default.
// On the score pad, pad-option-NAME and so on are used where they exist.
import type { NumberOption, Option } from './declaration';
import { hasMessage, lang, sayIn, type Params } from './words.svelte';

/** Reads the first of `PREFIX-NAME…` that exists. Each text is empty if there is no message for it. */
function optionWords(...prefixes: string[]) {
  function say({ name }: Pick<Option, 'name'>, suffix: string, params?: Params, language = lang()): string {
    const id = prefixes.map((prefix) => `${prefix}-${name}${suffix}`).find(hasMessage);
    return id ? sayIn(language, id, params) : '';
  }
  return {
    label: (option: Option) => say(option, ''),
    detail: (option: Option) => say(option, '-detail'),
    /** The name of the field in which any number can be typed. */
    other: (option: NumberOption) => say(option, '-other') || say(option, ''),
    /** A suggested value, on its button. */
    button: (option: NumberOption, value: number) => (!value && say(option, '-none')) || String(value),
    /** What was chosen, in a few words. */
    summary: (option: Option, value: unknown, language = lang()) =>
      say(option, value === false ? '-off' : '-summary', { value }, language),
    /** Why a number was refused. */
    range: ({ name, least, most }: Pick<NumberOption, 'name' | 'least' | 'most'>) =>
      say({ name }, '-range', { least, most }),
  };
}

export const TABLE_OPTION_WORDS = optionWords('option');
export const PAD_OPTION_WORDS = optionWords('pad-option', 'option');
