// One browser's own changes to a log, for undo and redo. Nothing here knows what the edits are about.

import { idsOf, newEdit, newEditId, standing, type Edit } from './edits';

const CHANGES_KEPT = 100;

export interface Change<Label> {
  /** Stays the same through undo and redo. */
  id: string;
  /** What it was, for naming it. */
  label: Label;
  /** The edits that it made, and those that they replaced. */
  made: string[];
  replaced: string[];
}

export interface Changes<Label> {
  done: Change<Label>[];
  undone: Change<Label>[];
}

export type Pile = keyof Changes<unknown>;

export function withChange<Label>({ done }: Changes<Label>, label: Label, edits: Edit[]): Changes<Label> {
  const replaced = [...new Set(edits.flatMap((edit) => edit.replaces))];
  const change = { id: edits[0].id, label, made: idsOf(edits), replaced };
  return { done: [...done, change].slice(-CHANGES_KEPT), undone: [] };
}

/** The changes that can be reversed, the latest last. One that somebody else has since changed cannot. */
export function reversible<Label>(changes: Change<Label>[], log: Edit[]): Change<Label>[] {
  const alive = new Set(idsOf(standing(log)));
  return changes.filter(({ made }) => made.every((id) => alive.has(id)));
}

/**
 * The edits that withdraw a change and bring back copies of what it replaced, and the change moved to the
 * other pile. `complete` may add to the copies, or alter them, given the edits that are withdrawn.
 */
export function reverse<Label>(
  changes: Changes<Label>,
  change: Change<Label>,
  log: Edit[],
  complete: (copies: Edit[], withdrawn: Edit[]) => Edit[],
): { edits: Edit[]; changes: Changes<Label> } {
  const withdrawal = newEdit('undo', null, change.made);
  const originals = log.filter(({ id, key }) => change.replaced.includes(id) && key !== withdrawal.key);
  const copies = originals.map((edit) => ({
    ...edit,
    id: newEditId(),
    replaces: [...edit.replaces, edit.id],
  }));
  const withdrawn = log.filter(({ id }) => change.made.includes(id));
  const edits = [withdrawal, ...complete(copies, withdrawn)];

  const copyOf = (id: string) => copies[idsOf(originals).indexOf(id)]?.id ?? id;
  const others = (pile: Pile) =>
    changes[pile]
      .filter(({ id }) => id !== change.id)
      .map((other) => ({ ...other, made: other.made.map(copyOf) }));
  const moved = { done: others('done'), undone: others('undone') };
  const to = idsOf(changes.done).includes(change.id) ? 'undone' : 'done';
  moved[to].push({ ...change, made: idsOf(edits), replaced: change.made });
  return { edits, changes: moved };
}
