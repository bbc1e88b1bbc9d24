import { isInRange, playerCounts, type Declaration, type Option, type OptionValues } from '../declaration';
import { badValue, Refused } from '../refused';
import { isBlank, readFields, readList, readNumber, readYesNo, tidy } from '../values';

export const LONGEST_NAME = 20;

export interface Setup {
  /** By seat. A name may be empty. */
  players: string[];
  /** The value of each of the pad's options. An advanced one is left out while it has its default. */
  [option: string]: unknown;
}

/** The part of a game's declaration that its pad follows. */
export interface SetupRules extends Pick<Declaration, 'players' | 'teams' | 'options'> {
  game: string;
  /** Further numbers of players, which only real tables have, each with what is different then. */
  variants?: Record<number, Partial<SetupRules>>;
}

/** The rules for this many players. A `Table` and a `Match` always hold these. */
export function rulesFor<Rules extends SetupRules>(rules: Rules, players: number): Rules {
  return rules.variants?.[players] ? { ...rules, ...rules.variants[players] } : rules;
}

export function padCounts(rules: SetupRules): number[] {
  return [...playerCounts(rules), ...Object.keys(rules.variants ?? {}).map(Number)].sort((a, b) => a - b);
}

export function setupRules({ name, players, teams, options }: Declaration): SetupRules {
  return { game: name, players, teams, options };
}

/** Without the signs that turn the direction of writing, which would mirror the rest of a line. */
export function cleanName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u200b\ufeff\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function readName(value: unknown): string {
  if (value !== null && typeof value === 'object') throw badValue('players', value);
  const name = cleanName(String(value ?? ''));
  if ([...name].length > LONGEST_NAME) throw new Refused('pad_name_too_long', { limit: LONGEST_NAME });
  return name;
}

function readOption(option: Option, value: unknown): number | boolean {
  if (isBlank(value)) return option.default;
  if (option.kind === 'switch') return readYesNo(option.name, value);
  const number = readNumber(option.name, value);
  if (!isInRange(option, number)) throw new Refused('pad_option_range', { option });
  return number;
}

/** A setup from a form, a file or another phone. Throws `Refused`. */
export function readSetup(rules: SetupRules, value: unknown): Setup {
  const fields = readFields('players', value);
  const players = readList('players', fields.players).map(readName);
  if (!padCounts(rules).includes(players.length)) throw new Refused(`pad_players_${rules.game}`);
  const twin = players.find((name, seat) => name && players.map(tidy).indexOf(tidy(name)) < seat);
  if (twin) throw new Refused('pad_same_name', { name: twin });

  const options = rulesFor(rules, players.length).options.flatMap((option) => {
    const chosen = readOption(option, fields[option.name]);
    return option.advanced && chosen === option.default ? [] : [[option.name, chosen]];
  });
  return { players, ...Object.fromEntries(options) };
}

/** The advanced options that differ from the book. */
export function houseRulesOf(rules: SetupRules, setup: Setup): Option[] {
  return rules.options.filter(({ name, advanced }) => advanced && name in setup);
}

export function blankSetup(rules: SetupRules, options: OptionValues = {}, players = 0): Setup {
  const count = padCounts(rules).includes(players) ? players : rules.players.usual;
  return readSetup(rules, { ...options, players: Array(count).fill('') });
}
