// The edits that settle which rounds were played.

import { entryEdit, removalEdit } from './entries';
import type { Line } from './lines';
import type { Edit } from '../log/edits';

/** A position of its own for each line, in order. Lines that are not in doubt keep theirs. */
function positionsOf(lines: Line[]): number[] {
  const end = Math.floor(Math.max(0, ...lines.map(({ entry }) => entry.position))) + 1;
  let last = 0;
  return lines.map(({ entry: { position }, inDoubt }, index) => {
    const rest = lines.slice(index);
    const sure = rest.findIndex((line) => !line.inDoubt);
    const [bound, sharing] = sure < 0 ? [end, rest.length] : [rest[sure].entry.position, sure];
    const fits = !inDoubt || (last < position && position < bound);
    return (last = fits ? position : last + (bound - last) / (sharing + 1));
  });
}

/** Writes each round in doubt anew: those in `played` as rounds of their own, and the rest as removed. */
export function answerEdits(lines: Line[], played: Line[]): Edit[] {
  const listed = lines.filter((line) => !line.inDoubt || played.includes(line));
  const positions = positionsOf(listed);
  const written = new Set<string>();
  /** False for a second version of one round. */
  const isNew = ({ ids }: Line) => !written.has(ids[0]) && Boolean(written.add(ids[0]));
  const kept = listed.flatMap((line, index) => {
    if (!line.inDoubt) return [];
    return entryEdit(
      positions[index],
      line.round,
      isNew(line) ? { roundId: line.entry.note.roundId } : {},
      line.ids,
    );
  });
  const dropped = lines.filter((line) => line.inDoubt && isNew(line));
  return [...kept, ...dropped.map(({ entry, ids }) => removalEdit(entry, ids))];
}
