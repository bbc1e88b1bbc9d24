// A profile as the last part of an address, `#/at/CODE`. `docs/formats.md` has the format.
// These codes are printed, so what version 1 means never changes.
import { GAMES, gameSpec } from '../../games';
import type { OptionValues } from '../../lib/declaration';
import { gameIn, isAllowed, LONGEST, tidyProfile, type Profile } from './profile';

const VERSION = '1';
/** With an address of 60 characters, that makes a QR code of 97 by 97 modules. */
export const LONGEST_CODE = 600;

const BETWEEN_FIELDS = '\x1f';
const FIELDS_OF_A_GAME = 3;
const HANGUL = { first: 0xac00, last: 0xd7a3 };
const OTHER = 0xff;
const A = 'a'.charCodeAt(0);

export type Fault = 'damaged' | 'newer';

/** A Hangul syllable takes two bytes, where UTF-8 would take three. */
function pack(text: string): number[] {
  return text.split('').flatMap((character) => {
    const unit = character.charCodeAt(0);
    if (unit < 0x80) return unit;
    if (unit < HANGUL.first || unit > HANGUL.last) return [OTHER, unit >> 8, unit & 0xff];
    return [0x80 + ((unit - HANGUL.first) >> 8), unit & 0xff];
  });
}

function unpack(bytes: number[]): string {
  const units: number[] = [];
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at++];
    if (first < 0x80) units.push(first);
    else if (first === OTHER) units.push((bytes[at++] << 8) + bytes[at++]);
    else units.push(HANGUL.first + ((first - 0x80) << 8) + bytes[at++]);
  }
  return String.fromCharCode(...units);
}

/** CRC-16/CCITT-FALSE, high byte first. */
function checksum(bytes: number[]): number[] {
  let sum = 0xffff;
  for (const byte of bytes) {
    sum ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) sum = ((sum << 1) ^ (sum & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return [sum >> 8, sum & 0xff];
}

/** Each as a letter for its place in the game's declaration, and its value: `a500d0`. */
function writeOptions(game: string, values: OptionValues): string {
  return gameSpec(game)
    .options.map(({ name }, place) =>
      name in values ? String.fromCharCode(A + place) + Number(values[name]) : '',
    )
    .join('');
}

function readOptions(game: string, text: string): OptionValues | Fault {
  if (!/^([a-z]\d+)*$/.test(text)) return 'damaged';
  const values: OptionValues = {};
  for (const [, letter, digits] of text.matchAll(/([a-z])(\d+)/g)) {
    const option = gameSpec(game).options.at(letter.charCodeAt(0) - A);
    if (!option) return 'newer';
    values[option.name] = option.kind === 'switch' && Number(digits) < 2 ? digits === '1' : Number(digits);
    if (!isAllowed(option, values[option.name])) return 'damaged';
  }
  return values;
}

/** It may be longer than `LONGEST_CODE`, and is then of no use. */
export function writeCode(profile: Profile): string {
  const tidy = tidyProfile(profile);
  const fields = GAMES.flatMap((game) => {
    const { options, rules, notes } = gameIn(tidy, game);
    return [writeOptions(game, options), rules, notes];
  });
  fields.unshift(tidy.name, tidy.greeting);
  while (fields.at(-1) === '') fields.pop();
  // The shortest code holds one byte.
  if (!fields.length) fields.push('', '');
  const bytes = pack(fields.join(BETWEEN_FIELDS));
  const base64 = btoa(String.fromCharCode(...checksum(bytes), ...bytes));
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function readCode(code: string): Profile | Fault {
  if (code.length > LONGEST_CODE || !/^[1-9][\w-]{4,}$/.test(code) || code.length % 4 === 2) return 'damaged';
  if (code[0] !== VERSION) return 'newer';
  const bytes = [...atob(code.slice(1).replaceAll('-', '+').replaceAll('_', '/'))].map((it) =>
    it.charCodeAt(0),
  );
  const [high, low] = checksum(bytes.slice(2));
  if (bytes[0] !== high || bytes[1] !== low) return 'damaged';
  const [name, greeting = '', ...rest] = unpack(bytes.slice(2)).split(BETWEEN_FIELDS);
  if (rest.length > GAMES.length * FIELDS_OF_A_GAME) return 'newer';
  if (name.length > LONGEST.name || greeting.length > LONGEST.greeting) return 'damaged';

  const profile: Profile = { name, greeting, games: {} };
  for (const [place, game] of GAMES.entries()) {
    const [written = '', rules = '', notes = ''] = rest.slice(place * FIELDS_OF_A_GAME);
    const options = readOptions(game, written);
    if (typeof options === 'string') return options;
    if (rules.length > LONGEST.rules || notes.length > LONGEST.notes) return 'damaged';
    profile.games[game] = { options, rules, notes };
  }
  return tidyProfile(profile);
}
