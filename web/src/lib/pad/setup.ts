import type { Game } from '../route';
import { badValue, Refused } from './refused';
import { isBlank, readFields, readList, readNumber, readYesNo, tidy } from './values';

export const LONGEST_NAME = 20;
export const USUAL_TARGET = 1000;
export const HIGHEST_TARGET = 100_000;
export const PLAYERS = { tichu: { least: 4, most: 4 }, parade: { least: 2, most: 6 } };

export interface Setup {
  /** By seat. A name may be empty. In Tichu, seats 0 and 2 play against 1 and 3. */
  players: string[];
  /** Tichu only. */
  target?: number;
  /** Parade only. */
  two_player_lead?: boolean;
}

export function cleanName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u200b\ufeff\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function readName(value: unknown): string {
  if (value !== null && typeof value === 'object') throw badValue('players', value);
  const name = cleanName(String(value ?? ''));
  if ([...name].length > LONGEST_NAME) throw new Refused('pad_name_too_long', { limit: LONGEST_NAME });
  return name;
}

/** A setup from a form, a file or another phone. Throws `Refused`. */
export function readSetup(game: Game, value: unknown): Setup {
  const fields = readFields('players', value);
  const players = readList('players', fields.players).map(readName);
  const { least, most } = PLAYERS[game];
  if (players.length < least || players.length > most) throw new Refused(`pad_players_${game}`);
  const twin = players.find((name, seat) => name && players.map(tidy).indexOf(tidy(name)) < seat);
  if (twin) throw new Refused('pad_same_name', { name: twin });

  if (game === 'parade') {
    const lead = fields.two_player_lead;
    return { players, two_player_lead: isBlank(lead) || readYesNo('two_player_lead', lead) };
  }
  const target = isBlank(fields.target) ? USUAL_TARGET : readNumber('target', fields.target);
  if (target < 1 || target > HIGHEST_TARGET) throw new Refused('pad_target', { most: HIGHEST_TARGET });
  return { players, target };
}

export function blankSetup(game: Game): Setup {
  return readSetup(game, { players: ['', '', '', ''] });
}
