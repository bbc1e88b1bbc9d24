// An option's words are messages named after it. `options.ftl` lists them.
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
