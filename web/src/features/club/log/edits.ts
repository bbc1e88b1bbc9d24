// Making a club's edits.

import { gameSpec } from '../../../games';
import { isInRange, type OptionValues } from '../../../lib/declaration';
import { randomId } from '../../../lib/identity';
import { idsOf, MOST_REPLACED, newKey, type Edit } from '../../../lib/log/edits';
import { Refused } from '../../../lib/refused';
import { tidy } from '../../../lib/values';
import { cleanName, LONGEST_NAME } from '../../pad';
import { recordsOf, type ClubReading } from './reading';
import { idOf, kindOf, LIMITS, type About, type Member, type WithId } from './records';
import { CHANGE_DIGITS } from './versions';

/** A key of the log, and its new value. Null removes the record. It replaces all versions, unless it names some. */
export type Write = [key: string, value: unknown, replaces?: string[]];

export const newRecordId = () => randomId(6);

/** Every link is sent the other kinds of record, so all phones count those alike. */
const isListed = (key: string) => !/^(here|undone|live):/.test(key);

/** One change to the club as this phone has it. A new record comes after all that the phone knows. */
export function editsFor(writes: Write[], reading?: Pick<ClubReading, 'versions'>): Edit[] {
  const [change, at] = [randomId(8).slice(0, CHANGE_DIGITS), Date.now()];
  let records = [...(reading?.versions.keys() ?? [])].filter(isListed).length;
  return writes.map(([key, value, replaces], place) => {
    const versions = reading?.versions.get(key) ?? [];
    return {
      id: change + place.toString(16).padStart(16 - CHANGE_DIGITS, '0'),
      key,
      // As JSON, so that this phone holds just what the others will.
      value: JSON.parse(JSON.stringify(value)),
      replaces: replaces ?? idsOf(versions.slice(0, MOST_REPLACED)),
      order: versions[0]?.order ?? `n${String(isListed(key) ? records++ : records).padStart(7, '0')}`,
      at,
    };
  });
}

/** Throws `Refused` if the club would grow past its limits. What members enter uses up none of the organiser's. */
export function checkLimits({ members, results }: ClubReading, writes: Write[]): void {
  const added = (kind: string, known: Map<string, unknown>) =>
    writes.filter(([key, value]) => value && kindOf(key) === kind && !known.has(idOf(key))).length;
  const [newMembers, newResults] = [added('member', members), added('result', results)];
  if (newMembers && members.size + newMembers > LIMITS.members)
    throw new Refused('club_too_many_members', { limit: LIMITS.members });
  if (newResults && [...results.values()].filter((it) => it.confirmed).length + newResults > LIMITS.results)
    throw new Refused('club_too_many_results', { limit: LIMITS.results });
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
  id: newKey(),
  name: readTitle(name),
  options: {},
  notes: '',
});

function memberNamed({ members }: ClubReading, name: string): WithId<Member> | undefined {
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
  const all = recordsOf<Member>(latest.values(), 'member');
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
