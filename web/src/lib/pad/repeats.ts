// Whether a new entry on a shared pad may repeat a round that the phone already has.

import type { Entry, Note } from './entries';
import { identitiesOf, type Line } from './lines';
import type { Round, Table } from './match';
import { same } from '../values';

/** No round is played this fast, so an entry this soon after another phone's is asked about, whatever it says. */
const TOO_SOON_MS = 90_000;
/** An equal entry this soon after another phone's does not count until somebody says that it should. */
const SECONDS_APART_MS = 30_000;
/** A lone scorer who enters the same again after this long has played another round. */
const OWN_REPEAT_MS = 150_000;
/** An equal entry this soon may repeat a round that is no longer the last. */
const RECENT_MS = 10 * 60_000;
const MOST_NAMED = 20;

export function repeatsOf(
  { rules, setup }: Table,
  round: Round,
  lines: Line[],
  past: Entry[],
  isOwn: (line: Line) => boolean,
): Pick<Note, 'mayRepeat' | 'uncounted'> {
  const age = ({ entry }: Pick<Line, 'entry'>) => Math.abs(Date.now() - entry.at);
  // By the points alone, since a call may have been put on the caller's partner.
  const agrees = (other: { round?: Round }) =>
    other.round && same(rules.points(other.round, setup), rules.points(round, setup));
  const isAlone = lines.every((line) => isOwn(line) && !line.inDoubt);
  if (isAlone && !past.some((entry) => age({ entry }) < OWN_REPEAT_MS && agrees(entry))) return {};
  // What was entered a moment ago may be a missed round, so the one before it may still be the last played.
  const last = lines.filter((line) => line.counts && age(line) >= TOO_SOON_MS).at(-1);
  const mayRepeat = lines.filter((line) =>
    agrees(line)
      ? line === last || line.inDoubt || age(line) < RECENT_MS
      : !isOwn(line) && line.entry.isFirst && age(line) < TOO_SOON_MS,
  );
  if (!mayRepeat.length) return {};
  return {
    mayRepeat: mayRepeat.flatMap(identitiesOf).slice(-MOST_NAMED),
    uncounted:
      mayRepeat.some((line) => agrees(line) && !isOwn(line) && age(line) < SECONDS_APART_MS) || undefined,
  };
}
