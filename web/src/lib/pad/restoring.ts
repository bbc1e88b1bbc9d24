// What undo and redo must say about rounds, beyond bringing back copies of edits.

import { noteIn, removalEdit, roundKey, withNote } from './entries';
import { identitiesOf, type Line } from './lines';
import { madeAfter, type Edit } from '../log/edits';
import type { Reading } from './reading';

/** A round that returns goes before one that has taken its position. */
function freeKey(key: string, since: Line[], lines: Line[]): string {
  const taken = since.find(({ entry }) => roundKey(entry.position) === key)?.entry.position;
  if (!taken) return key;
  const before = lines.map(({ entry }) => entry.position).filter((position) => position < taken);
  return roundKey((Math.max(0, ...before) + taken) / 2);
}

/**
 * A round that is withdrawn leaves a removal. One that returns may have been entered again since, and is asked
 * about if so, or if `reopens` says that an answer is being undone.
 */
export function roundsBack(reading: Reading, copies: Edit[], withdrawn: Edit[], reopens: boolean): Edit[] {
  const { match, entries, lines, next } = reading;
  const gone = withdrawn.flatMap(({ id }) => entries.all.get(id) ?? []);
  const back = new Set(copies.map((copy) => noteIn(copy)?.roundId));
  const removals = gone.filter(({ note }) => !back.has(note.roundId)).map((entry) => removalEdit(entry, []));
  const since = lines.filter(({ entry }) =>
    gone.every(({ id }) => id !== entry.id && !entries.seen.by(id, entry.id)),
  );
  const noted = copies.map((copy) => {
    const round = entries.all.get(copy.replaces[copy.replaces.length - 1])?.round;
    const alike = since.filter((line) => round && match.rules.agree(line.round, round, match.setup));
    const mayRepeat = [...(noteIn(copy)?.mayRepeat ?? []), ...alike.flatMap(identitiesOf)];
    const moved = { ...copy, key: freeKey(copy.key, since, lines) };
    return withNote(moved, { ...(mayRepeat.length && { mayRepeat }), ...(reopens && { inQuestion: true }) });
  });
  return madeAfter(next.saw, [...noted, ...removals]);
}
