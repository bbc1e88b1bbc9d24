// A log is a set of edits that only grows, so copies of it merge by union, in any order.
// Nothing here knows what the edits are about.

import * as v from 'valibot';
import { randomId } from '../identity';

const ID = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));

export const EDIT = v.object({
  id: ID,
  /** What it sets, such as `setup` or `round:3`. */
  key: v.pipe(v.string(), v.regex(/^[a-z0-9:.]{1,64}$/)),
  /** Null clears the key. */
  value: v.unknown(),
  /** The edits that its author had seen and meant to replace. Any others stay, and may conflict. */
  replaces: v.array(ID),
  /** The latest edits that its author had seen. They stand for all that they had seen in turn. */
  saw: v.optional(v.array(ID)),
  /** In a club, where its record stands in lists. A correction keeps it. */
  order: v.optional(v.string()),
  /** Milliseconds since 1970 by its author's clock. It never decides between two edits. */
  at: v.pipe(v.number(), v.safeInteger()),
});

export type Edit = v.InferOutput<typeof EDIT>;

/** The server takes no edit that names more. */
export const MOST_REPLACED = 1000;

export const newEditId = () => randomId(8);

export function newEdit(key: string, value: unknown, replaces: string[] = []): Edit {
  return { id: newEditId(), key, value, replaces, at: Date.now() };
}

export function idsOf(edits: { id: string }[]): string[] {
  return edits.map((edit) => edit.id);
}

/** The edits of `others` that `edits` lacks. */
export function missingFrom(edits: Edit[], others: Edit[]): Edit[] {
  const known = new Set(idsOf(edits));
  return others.filter((edit) => !known.has(edit.id));
}

/** Anybody with a link can send anything, so values of another shape are passed over. */
export function firstValue<T>(edits: Edit[], key: string, shape: v.GenericSchema<T>): T | undefined {
  return edits.find((edit) => edit.key === key && v.is(shape, edit.value))?.value as T | undefined;
}

/** An order that every phone agrees on. */
export function byTime(a: { id: string; at: number }, b: { id: string; at: number }): number {
  return a.at - b.at || (a.id < b.id ? -1 : 1);
}

/** The edits that nothing has replaced. Several of one key are versions whose authors had not seen each other's. */
export function standing(edits: Edit[]): Edit[] {
  const replaced = new Set<string>();
  for (const edit of edits) for (const id of edit.replaces) replaced.add(id);
  return edits.filter((edit) => !replaced.has(edit.id));
}

/** Notes on edits that are made together what their author had seen: `saw`, and each other. */
export function madeAfter(saw: string[], edits: Edit[]): Edit[] {
  return edits.map((edit, index) => ({ ...edit, saw: index ? [edits[index - 1].id] : saw }));
}

/** Which edits the author of each edit had seen. */
export class Seen {
  readonly #bits = new Map<string, bigint>();
  readonly #seen = new Map<string, bigint>();
  /** The edits that no other has seen: the `saw` of an edit that is made now. */
  readonly latest: string[];

  /** `direct` gives, for each edit's id, the edits that it names. Unknown ids and loops are passed over. */
  constructor(direct: Map<string, string[]>) {
    for (const id of direct.keys()) this.#bits.set(id, 1n << BigInt(this.#bits.size));
    const begun = new Set<string>();
    const waiting = [...direct.keys()].reverse();
    for (let id = waiting.pop(); id; id = waiting.pop()) {
      const named = direct.get(id);
      if (!named || this.#seen.has(id)) continue;
      if (begun.has(id)) this.#seen.set(id, this.#union(named));
      else waiting.push(id, ...named.filter((other) => other !== id && !begun.has(other)));
      begun.add(id);
    }
    const named = new Set([...direct.values()].flat());
    this.latest = [...direct.keys()].filter((id) => !named.has(id)).sort();
  }

  #union(ids: string[]): bigint {
    return ids.reduce((all, id) => all | (this.#bits.get(id) ?? 0n) | (this.#seen.get(id) ?? 0n), 0n);
  }

  /** Whether the author of the edit `id` had seen the edit `other`. */
  by(id: string, other: string): boolean {
    return ((this.#seen.get(id) ?? 0n) & (this.#bits.get(other) ?? 0n)) !== 0n;
  }
}

/** A key opens a log on the server. */
export const newKey = () => randomId(12);
export const isKey = (text: unknown): text is string =>
  typeof text === 'string' && /^[0-9a-f]{24}$/.test(text);
