// What an owner says of a café. It is somebody's text: pages show it as text, and never as markup.
import { GAMES, gameSpec } from '../../games';
import { changedOptions, isInRange, type Option, type OptionValues } from '../../lib/declaration';

export interface GameProfile {
  options: OptionValues;
  /** House rules that are no option. */
  rules: string;
  /** For the host's script. */
  notes: string;
}

export interface Profile {
  name: string;
  greeting: string;
  games: Partial<Record<string, GameProfile>>;
}

/** In UTF-16 units, as a field's `maxlength` counts. */
export const LONGEST = { name: 40, greeting: 80, rules: 200, notes: 200 };

export function gameIn(profile: Profile | undefined, game: string): GameProfile {
  return profile?.games[game] ?? { options: {}, rules: '', notes: '' };
}

export function isAllowed(option: Option, value: unknown): boolean {
  if (option.kind === 'switch') return typeof value === 'boolean';
  return Number.isInteger(value) && isInRange(option, value as number);
}

/** Without control characters, marks that turn the direction of text, and empty lines. */
function tidyText(text: string, between: ' ' | '\n'): string {
  return text
    .normalize('NFC')
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.replace(/[\u200b\ufeff\u202a-\u202e\u2066-\u2069\p{Cs}]/gu, ''))
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean)
    .join(between);
}

function tidyGame(game: string, { options, rules, notes }: GameProfile): GameProfile {
  const changed = changedOptions(gameSpec(game), options).filter((it) => isAllowed(it, options[it.name]));
  return {
    options: Object.fromEntries(changed.map(({ name }) => [name, options[name]])),
    rules: tidyText(rules, '\n'),
    notes: tidyText(notes, '\n'),
  };
}

/** As guests get it: tidy text, and only the options that differ from the book. */
export function tidyProfile(profile: Profile): Profile {
  return {
    name: tidyText(profile.name, ' '),
    greeting: tidyText(profile.greeting, ' '),
    games: Object.fromEntries(GAMES.map((game) => [game, tidyGame(game, gameIn(profile, game))])),
  };
}

export function hasHouseRules(profile: Profile | undefined, game: string): boolean {
  const { options, rules } = gameIn(profile, game);
  return rules !== '' || Object.keys(options).length > 0;
}
