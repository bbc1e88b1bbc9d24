// Making a club's edits.

import { gameSpec } from '../../../games';
import { isInRange, type OptionValues } from '../../../lib/declaration';
import { randomId } from '../../../lib/identity';
import type { Edit } from '../../../lib/pad/log';
import { Refused } from '../../../lib/pad/refused';
import { cleanName, LONGEST_NAME } from '../../../lib/pad/setup';
import { tidy } from '../../../lib/pad/values';
import { isMember } from './checks';
import { CHANGE_DIGITS, changeOf, looseEndsIn, readClub, recordsOf, type ClubReading } from './reading';
import { LIMITS, type About, type Confirmed, type Member, type Score, type WithId } from './records';

/** A key of the log, and its new value. Null removes the record. */
export type Write = [key: string, value: unknown];

export const newRecordId = () => randomId(6);

/** One change. It counts over all of `before` that has its keys, even if this phone's clock is behind. */
export function editsFor(writes: Write[], before: Edit[]): Edit[] {
  const change = randomId(8).slice(0, CHANGE_DIGITS);
  const keys = new Set(writes.map(([key]) => key));
  const at = before.reduce(
    (last, edit) => (keys.has(edit.key) ? Math.max(last, edit.at + 1) : last),
    Date.now(),
  );
  return writes.map(([key, value], place) => {
    const id = change + place.toString(16).padStart(16 - CHANGE_DIGITS, '0');
    // As JSON, so that this phone holds just what the others will.
    return { id, key, value: JSON.parse(JSON.stringify(value)), replaces: [], at };
  });
}

/** Throws `Refused` if the club would grow past its limits. */
export function checkLimits(reading: ClubReading, edits: number, writes: Write[]): void {
  const added = (kinds: RegExp, known: Map<string, unknown>) =>
    writes.filter(([key, value]) => value && kinds.test(key) && !known.has(key.split(':')[1])).length;
  const members = added(/^member:/, reading.members);
  const results = added(/^(result|entered):/, reading.results);
  if (members && reading.members.size + members > LIMITS.members)
    throw new Refused('club_too_many_members', { limit: LIMITS.members });
  if (results && reading.results.size + results > LIMITS.results)
    throw new Refused('club_too_many_results', { limit: LIMITS.results });
  if (edits + writes.length > LIMITS.edits) throw new Refused('club_full');
}

/** A club's, a season's or a tournament's name. Throws `Refused`. */
export function readTitle(text: string): string {
  const name = cleanName(text);
  if (!name) throw new Refused('club_name_needed');
  if ([...name].length > LIMITS.name) throw new Refused('pad_name_too_long', { limit: LIMITS.name });
  return name;
}

/** The options of a form that differ from their defaults. Throws `Refused`. */
export function readOptions(game: string, values: Partial<OptionValues>): OptionValues {
  const changed = gameSpec(game).options.filter(
    ({ name, default: usual }) => name in values && values[name] !== usual,
  );
  const wrong = changed.find(
    (option) => option.kind === 'number' && !isInRange(option, Number(values[option.name] ?? NaN)),
  );
  if (wrong) throw new Refused('pad_option_range', { option: wrong });
  return Object.fromEntries(changed.map(({ name, default: usual }) => [name, values[name] ?? usual]));
}

export const newAbout = (name: string): About => ({
  id: randomId(12),
  name: readTitle(name),
  options: {},
  notes: '',
});

export function memberNamed({ members }: ClubReading, name: string): WithId<Member> | undefined {
  const wanted = tidy(cleanName(name));
  return [...members.values()].find((member) => tidy(member.name) === wanted);
}

/** A name that no other member has. Throws `Refused`. */
export function readMemberName(reading: ClubReading, text: string, id?: string): string {
  const name = cleanName(text);
  if (!name) throw new Refused('club_name_needed');
  if ([...name].length > LONGEST_NAME) throw new Refused('pad_name_too_long', { limit: LONGEST_NAME });
  if ((memberNamed(reading, name)?.id ?? id) !== id) throw new Refused('club_same_name', { name });
  return name;
}

/** Members' ids by their tidied names. The name of one who was merged stands for the one who stayed. */
export function knownNames({ latest, members, memberOf }: ClubReading): Map<string, string> {
  const all = recordsOf(latest, 'member', isMember);
  return new Map([...all, ...members.values()].map(({ id, name }) => [tidy(name), memberOf(id)]));
}

/** The ids of the members with these names, and the writes that add those who are new. Throws `Refused`. */
export function membersNamed(reading: ClubReading, names: string[]): { ids: string[]; writes: Write[] } {
  const known = knownNames(reading);
  const writes: Write[] = [];
  const ids = names.map((text) => {
    const key = tidy(cleanName(text));
    if (!known.has(key)) {
      known.set(key, newRecordId());
      writes.push([`member:${known.get(key)}`, { name: readMemberName(reading, text) }]);
    }
    return known.get(key) as string;
  });
  return { ids, writes };
}

/** The organiser takes over all that members have entered and finished, so that they can no longer change it. */
export function confirmations({ results, latest }: ClubReading): Write[] {
  const entered = [...results.values()].filter(({ confirmed, live }) => !confirmed && !live);
  return entered.map(({ id }) => {
    const edit = latest.get(`entered:${id}`) as Edit;
    return [`result:${id}`, { ...(edit.value as Score), confirms: changeOf(edit) } satisfies Confirmed];
  });
}

/**
 * Throws `Refused` unless undoing a change, or redoing it, does what it says: it must change something,
 * and leave no table, tick or result without its evening, its tournament or its members.
 */
export function checkUndo(reading: ClubReading, edits: Edit[], writes: Write[]): void {
  const after = readClub([...edits, ...editsFor(writes, edits)]);
  if (!after || looseEndsIn(after) > looseEndsIn(reading)) throw new Refused('club_still_needed');
  const counts = ({ latest }: ClubReading, key: string) =>
    key.startsWith('entered:') ? !latest.has(key.replace('entered', 'result')) : !key.startsWith('undone:');
  const differs = (one: ClubReading, other: ClubReading) =>
    [...one.latest].some(([key, edit]) => other.latest.get(key) !== edit && counts(one, key));
  if (!differs(reading, after) && !differs(after, reading)) throw new Refused('club_changed_since');
}
