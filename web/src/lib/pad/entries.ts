// The edits that are about rounds: how they are written, and how they are read.
//
// A round is written under `round:POSITION`. The position only orders rounds. A page of the first release
// knows a round by its position alone, and writes neither `saw` nor a note; its entries are called plain.

import { byTime, newEdit, Seen, standing, type Edit } from '../log/edits';
import type { Round, Table } from './match';
import { attempt, Refused } from '../refused';

const REMOVED = 'removed';
const ROUND = 'round:';

/** What an edit says about its round, beside the round's own fields. */
export interface Note {
  /** The round's identity, which corrections keep. */
  of: string;
  /** The edit that last said that this is a round of its own: the first entry, or an answer. */
  basis: string;
  /** Rounds that the author's phone had, and that this one may repeat. */
  like?: string[];
  /** The phone was in touch with the server. */
  online?: boolean;
  /** It is in question whatever else the pad holds, as when it was exported so. */
  open?: boolean;
  /** While it is in question, it does not count. */
  spare?: boolean;
}

/** One version of a round. */
export interface Entry {
  id: string;
  at: number;
  note: Note;
  position: number;
  /** For a removal, what was removed, if that is known. */
  round?: Round;
  /** What the round was before this correction. */
  was?: Round;
  isRemoval: boolean;
  isPlain: boolean;
  /** It is neither a correction nor an answer. */
  isFirst: boolean;
}

export interface Entries {
  /** Those that nothing has replaced, the earliest first. */
  current: Entry[];
  /** Every entry there has been, by id. */
  all: Map<string, Entry>;
  seen: Seen;
}

export const roundKey = (position: number) => ROUND + position;
export const isAboutRound = ({ key }: Edit) => key === REMOVED || key.startsWith(ROUND);

/** Without `of` or `basis`, the edit itself is that. */
export function entryEdit(position: number, round: Round, note: Partial<Note>, replaces: string[]): Edit {
  const edit = newEdit(roundKey(position), null, replaces);
  return { ...edit, value: { ...round, note: { of: edit.id, basis: edit.id, ...note } } };
}

export function removalEdit({ round, position, note: { of, basis } }: Entry, replaces: string[]): Edit {
  return newEdit(REMOVED, { ...round, position, note: { of, basis } }, replaces);
}

/** The edit with more in its note. */
export function withNote(edit: Edit, more: Partial<Note>): Edit {
  const note = noteIn(edit);
  return note ? { ...edit, value: { ...(edit.value as object), note: { ...note, ...more } } } : edit;
}

export function noteIn({ value }: Edit): Note | undefined {
  const note = (value as { note?: Note } | null)?.note;
  if (typeof note?.of !== 'string' || typeof note.basis !== 'string') return undefined;
  return note.like === undefined || Array.isArray(note.like) ? note : undefined;
}

const readRounds = new WeakMap<Edit, Round>();

function roundIn({ rules, setup }: Table, edit: Edit): Round | undefined {
  const round = readRounds.get(edit) ?? attempt(() => rules.readRound(edit.value, setup));
  if (round instanceof Refused) return undefined;
  readRounds.set(edit, round);
  return round;
}

/** Anybody with the link can send anything, so what cannot be read is passed over. */
function readEntry(table: Table, edit: Edit): Entry | undefined {
  const { id, at, key, value } = edit;
  const note = noteIn(edit);
  const isRemoval = key === REMOVED || value === null;
  const position = Number(
    key === REMOVED ? (value as { position?: unknown } | null)?.position : key.slice(ROUND.length),
  );
  const round = value === null ? undefined : roundIn(table, edit);
  if (!(position > 0 && position < 1e9) || (!round && !isRemoval)) return undefined;
  const known = note ?? { of: roundKey(position), basis: id };
  return { id, at, note: known, position, round, isRemoval, isPlain: !note, isFirst: known.of === id };
}

/** A plain entry that replaces a noted one in its place is a correction of that round. */
function inherit(entry: Entry, replaced: Entry[]): void {
  const before = replaced.find(({ note, position, isRemoval }) =>
    entry.isPlain ? position === entry.position && !isRemoval : note.of === entry.note.of,
  );
  if (!before) return;
  if (entry.isPlain) entry.note = { of: before.note.of, basis: before.note.basis };
  if (entry.isRemoval) entry.round ??= before.round;
  else entry.was = before.round;
}

export function readEntries(table: Table, log: Edit[]): Entries {
  const edits = log.filter(isAboutRound);
  const all = new Map(edits.flatMap((edit) => readEntry(table, edit) ?? []).map((it) => [it.id, it]));
  const plain = [...all.values()].filter(({ isPlain }) => isPlain);
  const direct = new Map<string, string[]>();
  for (const { id, replaces, saw = [] } of edits) {
    const entry = all.get(id);
    if (!entry) continue;
    const replaced = replaces.flatMap((other) => all.get(other) ?? []);
    inherit(entry, replaced);
    direct.set(id, [...saw, ...replaces, ...(entry.isPlain ? justBefore(entry, plain) : [])]);
  }
  return {
    current: standing(log)
      .sort(byTime)
      .flatMap(({ id }) => all.get(id) ?? []),
    all,
    seen: new Seen(direct),
  };
}

/** A plain entry is taken to have seen the plain entries in the place before its own. */
function justBefore({ position }: Entry, plain: Entry[]): string[] {
  const before = plain.filter((other) => other.position < position);
  const last = Math.max(...before.map((other) => other.position));
  return before.filter((other) => other.position === last).map(({ id }) => id);
}
