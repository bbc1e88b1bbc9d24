// A pad is a set of edits that only grows, so copies of it merge by union, in any order.

import { randomId } from '../identity';

export interface Edit {
  id: string;
  /** What it sets: `setup`, `round:3`, or a mark on a round that is still being played, as in `mark:3:g7`. */
  key: string;
  /** Null clears the key. */
  value: unknown;
  /** The edits that its author had seen and meant to replace. Any others on the key stay, and may conflict. */
  replaces: string[];
  /** Milliseconds since 1970 by its author's clock. It orders edits of one key, and never removes one. */
  at: number;
}

export function newEdit(key: string, value: unknown, replaces: string[] = []): Edit {
  return { id: randomId(8), key, value, replaces, at: Date.now() };
}

export function idsOf(edits: Edit[]): string[] {
  return edits.map((edit) => edit.id);
}

/** The edits of `others` that `edits` lacks. */
export function missingFrom(edits: Edit[], others: Edit[]): Edit[] {
  const known = new Set(idsOf(edits));
  return others.filter((edit) => !known.has(edit.id));
}

/** The edits that nothing has replaced, in an order that every phone agrees on. */
export function standing(edits: Edit[]): Edit[] {
  const replaced = new Set(edits.flatMap((edit) => edit.replaces));
  return edits.filter((edit) => !replaced.has(edit.id)).sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** One phone's own changes, for undoing them newest first. */
export class UndoStack {
  #changes: string[][] = [];

  push(change: Edit[]): void {
    this.#changes.push(idsOf(change));
  }

  /** A change that somebody else has since built on is no longer ours to undo. */
  #undoable(edits: Edit[]): string[][] {
    const alive = new Set(idsOf(standing(edits)));
    return this.#changes.filter((change) => change.every((id) => alive.has(id)));
  }

  canUndo(edits: Edit[]): boolean {
    return this.#undoable(edits).length > 0;
  }

  /** The edits that withdraw the last change and bring back what it replaced. */
  pop(edits: Edit[]): Edit[] {
    const change = this.#undoable(edits).at(-1);
    if (!change) return [];
    const replaced = new Set(edits.flatMap((edit) => (change.includes(edit.id) ? edit.replaces : [])));
    const copies = new Map(
      edits.filter((old) => replaced.has(old.id)).map((old) => [old.id, { ...old, id: randomId(8) }]),
    );
    this.#changes = this.#changes
      .filter((each) => each !== change)
      .map((each) => each.map((id) => copies.get(id)?.id ?? id));
    return [newEdit('undo', null, change), ...copies.values()];
  }
}
