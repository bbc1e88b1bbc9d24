// Results that come with names, from a sheet, a pad or a game, as writes to a club.

import fnv1a from '@sindresorhus/fnv1a';
import { groupBy, tidy } from '../../../lib/values';
import { knownNames, membersNamed, newRecordId, type Write } from './edits';
import type { ClubReading } from './reading';
import type { Result, Sides } from './records';

/** `asWritten` has a sheet's own names, where `sides` has those that they stand for. */
type Named = Result & { asWritten?: Sides };

export const idFrom = (text: string) => fnv1a(text, { size: 64 }).toString(16).padStart(16, '0');

/** The same for one match, however its sides are ordered. */
export function contentOf(
  { game, day, sides, scores }: Result,
  nameOf: (id: string) => string = (name) => name,
): string {
  const lines = sides.map((side, index) => [side.map((id) => tidy(nameOf(id))).sort(), scores[index]].join());
  return [game, day, ...lines.sort()].join('\n');
}

/**
 * Those of a sheet's results that the club lacks, by their ids. An id follows from what the sheet says,
 * so a result that was corrected or deleted here, or whose player was renamed, does not come in again.
 */
export function newResults(reading: ClubReading | undefined, results: Named[]): Map<string, Result> {
  const nameOf = (id: string) => reading?.members.get(id)?.name ?? id;
  const here = groupBy([...(reading?.results.values() ?? [])], (result) => contentOf(result, nameOf));
  const known = reading && knownNames(reading);
  const memberName = (name: string) => nameOf(known?.get(tidy(name)) ?? name);
  const found = new Map<string, Result>();
  const met = new Map<string, number>();
  for (const { game, day, sides, scores, places, asWritten = sides } of results) {
    const content = contentOf({ game, day, sides: asWritten, scores });
    const earlier = met.get(content) ?? 0;
    met.set(content, earlier + 1);
    const id = idFrom(`${content}\n${earlier}`);
    const equals = here.get(contentOf({ game, day, sides, scores }, memberName)) ?? [];
    if (earlier >= equals.length && !reading?.latest.has(`result:${id}`))
      found.set(id, { game, day, sides, scores, ...(places && { places }) });
  }
  return found;
}

/** The names that a sheet's nicknames stand for. */
export function nicknamesIn(results: Named[]): Map<string, string> {
  const pairs = results.flatMap(({ sides, asWritten = sides }) =>
    asWritten.flat().map((name, place) => [name, sides.flat()[place]] as const),
  );
  return new Map(pairs.filter(([written, name]) => tidy(written) !== tidy(name)));
}

/**
 * `results` have names in their sides. Those that no member has become members. A nickname is kept
 * as a merged member, so that the next sheet need not be asked about it. Throws `Refused`.
 */
export function resultWrites(
  reading: ClubReading,
  results: Map<string, Result>,
  nicknames = new Map<string, string>(),
): Write[] {
  const names = [...new Set([...results.values()].flatMap(({ sides }) => sides.flat()))];
  const { ids, writes } = membersNamed(reading, names);
  const idOf = new Map(names.map((name, place) => [name, ids[place]]));
  const taken = new Set([...knownNames(reading).keys(), ...names.map(tidy)]);
  for (const [name, meant] of nicknames) {
    if (idOf.has(meant) && !taken.has(tidy(name)))
      writes.push([`member:${newRecordId()}`, { name, mergedInto: idOf.get(meant) }]);
  }
  const withIds = (result: Result) => ({
    ...result,
    state: 'confirmed',
    sides: result.sides.map((side) => side.map((name) => idOf.get(name))),
  });
  return [...writes, ...[...results].map(([id, result]): Write => [`result:${id}`, withIds(result)])];
}
