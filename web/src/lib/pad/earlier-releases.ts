// Rounds as earlier releases stored them, in today's form. They are converted as they are read, and stay as they are.

import { idsOf, type Edit } from '../log/edits';
import { isAboutRound, noteIn, positionOf, withNote } from './entries';

/** The second release had other names for a note's fields. */
function renamed(edit: Edit): Edit {
  const { of, basis, like, online, open, spare } =
    (edit.value as { note?: Record<string, never> } | null)?.note ?? {};
  const note = { roundId: of, enteredIn: basis, mayRepeat: like, online, inQuestion: open, uncounted: spare };
  return of ? withNote(edit, note) : edit;
}

/**
 * The first release knew a round by its position alone, and deleted it with null. Such an edit is taken to have seen
 * the rounds before it, and to correct the one that it replaces.
 */
export function upgraded(edits: Edit[]): Edit[] {
  const rounds = new Map<string, Edit>();
  const old = edits.filter(isAboutRound).map(renamed);
  for (const edit of old) {
    const position = positionOf(edit);
    if (noteIn(edit)) {
      rounds.set(edit.id, edit);
      continue;
    }
    const before = edit.replaces.map((id) => rounds.get(id)).find((it) => it?.key === edit.key);
    const { roundId = edit.key, enteredIn = edit.id } = (before && noteIn(before)) ?? {};
    const wasThere = (it: Edit) => !noteIn(it) || (noteIn(it)?.roundId === it.id && it.at < edit.at);
    const saw = idsOf(old.filter((it) => positionOf(it) < position && wasThere(it)));
    const removal = edit.value === null && {
      key: 'removed',
      value: { ...(before?.value as object), position },
    };
    rounds.set(edit.id, withNote({ ...edit, ...removal, saw }, { roundId, enteredIn }));
  }
  return edits.map((edit) => rounds.get(edit.id) ?? edit);
}
