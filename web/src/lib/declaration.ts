// What a game declares in Python. `make schema` writes it to `games/specs.json`.
import type { NewTable, Settings } from './wire';

export type Level = NonNullable<NewTable['bots']>;

interface AnyOption {
  name: string;
  /** A form folds it away. */
  advanced: boolean;
  /** The one number of players for which it matters, if there is one. */
  only_for_players: number | null;
}

export interface NumberOption extends AnyOption {
  kind: 'number';
  default: number;
  least: number;
  most: number;
  /** The values that a form offers as buttons. */
  suggested: number[];
  /** The option that does not matter unless this one is 0. */
  replaces: string | null;
}

export interface SwitchOption extends AnyOption {
  kind: 'switch';
  default: boolean;
}

export type Option = NumberOption | SwitchOption;
export type OptionValues = Record<string, number | boolean>;
/** Values by option name. One that is missing has its default. */
type Chosen = Readonly<Record<string, unknown>>;

export interface Declaration {
  /** As in addresses, requests and message ids. */
  name: string;
  players: { least: number; most: number; usual: number };
  /** Seat `s` is on team `s % teams`. Null if everybody plays alone. */
  teams: number | null;
  levels: Level[];
  usual_level: Level;
  /** A table pauses now and then for moves out of turn. */
  has_window: boolean;
  /** How a table runs unless its host says otherwise. */
  settings: Required<Settings>;
  options: Option[];
}

/** Every number of players that the game takes. */
export function playerCounts({ players: { least, most } }: Pick<Declaration, 'players'>): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** The seats of each side. A side is a team, or a player in a game without teams. */
export function sidesOf({ teams }: Pick<Declaration, 'teams'>, players: number): number[][] {
  const count = teams ?? players;
  const seats = [...Array(players).keys()];
  return Array.from({ length: count }, (_, side) => seats.filter((seat) => seat % count === side));
}

export const teamLetter = (team: number) => String.fromCharCode('A'.charCodeAt(0) + team);

/** The options that matter with this many players. */
export function optionsFor({ options }: Pick<Declaration, 'options'>, players: number): Option[] {
  return options.filter((option) => (option.only_for_players ?? players) === players);
}

export function defaultOptions({ options }: Pick<Declaration, 'options'>): OptionValues {
  return Object.fromEntries(options.map((option) => [option.name, option.default]));
}

/** Whether another option has taken this one's place. */
export function isReplaced(
  { options }: Pick<Declaration, 'options'>,
  { name }: Option,
  values: Chosen,
): boolean {
  return options.some(
    (other) => 'replaces' in other && other.replaces === name && Number(values[other.name]) > 0,
  );
}

/** The options that matter, and that differ from their defaults. */
export function changedOptions(game: Pick<Declaration, 'options'>, values: Chosen): Option[] {
  return game.options.filter(
    (option) =>
      (values[option.name] ?? option.default) !== option.default && !isReplaced(game, option, values),
  );
}

/** The options to name when a table is summed up: the main ones, and the others where they were changed. */
export function notableOptions(
  game: Pick<Declaration, 'options'>,
  players: number,
  values: Chosen,
): Option[] {
  const changed = changedOptions(game, values);
  return optionsFor(game, players).filter((option) =>
    option.advanced ? changed.includes(option) : !isReplaced(game, option, values),
  );
}

export function isInRange({ least, most }: NumberOption, value: number): boolean {
  return value >= least && value <= most;
}
