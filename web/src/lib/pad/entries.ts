// The edits that are about rounds: how they are written, and how they are read.
// A round is written under `round:POSITION`. The position only orders rounds.

import * as v from 'valibot';
import { byTime, newEdit, Seen, standing, type Edit } from '../log/edits';
import { attempt, Refused } from '../refused';
import type { Round, Table } from './match';

const REMOVED = 'removed';
const ROUND = 'round:';

const NOTE = v.object({
  /** The round's identity, which corrections keep. */
  roundId: v.string(),
  /** The edit that last said that this is a round of its own: the first entry, or an answer. */
  enteredIn: v.string(),
  /** Rounds that the author's phone had, and that this one may repeat. */
  mayRepeat: v.optional(v.array(v.string())),
  /** The phone was in touch with the server. */
  online: v.optional(v.boolean()),
  /** It is asked about whatever else the pad holds, as when it was exported so. */
  inQuestion: v.optional(v.boolean()),
  /** While it is asked about, it does not count. */
  uncounted: v.optional(v.boolean()),
});

/** What an edit says about its round, beside the round's own fields. */
export type Note = v.InferOutput<typeof NOTE>;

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
export const positionOf = ({ key, value }: Edit) =>
  Number(key === REMOVED ? JSON.stringify(Object(value).position) : key.slice(ROUND.length));

export function noteIn({ value }: Edit): Note | undefined {
  const { note } = Object(value);
  return v.is(NOTE, note) ? note : undefined;
}

/** The edit with more in its note. */
export function withNote(edit: Edit, more: Partial<Note>): Edit {
  return { ...edit, value: { ...Object(edit.value), note: { ...noteIn(edit), ...more } } };
}

/** Without `roundId` or `enteredIn`, the edit itself is that. */
export function entryEdit(position: number, round: Round, note: Partial<Note>, replaces: string[]): Edit {
  const edit = newEdit(roundKey(position), round, replaces);
  return withNote(edit, { roundId: edit.id, enteredIn: edit.id, ...note });
}

export function removalEdit(
  { round, position, note: { roundId, enteredIn } }: Entry,
  replaces: string[],
): Edit {
  return newEdit(REMOVED, { ...round, position, note: { roundId, enteredIn } }, replaces);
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
  const { id, at, key } = edit;
  const [note, position, round, isRemoval] = [
    noteIn(edit),
    positionOf(edit),
    roundIn(table, edit),
    key === REMOVED,
  ];
  if (!note || !(position > 0 && position < 1e9) || (!round && !isRemoval)) return undefined;
  return { id, at, note, position, round, isRemoval, isFirst: note.roundId === id };
}

export function readEntries(table: Table, log: Edit[]): Entries {
  const edits = log.filter(isAboutRound);
  const all = new Map(edits.flatMap((edit) => readEntry(table, edit) ?? []).map((it) => [it.id, it]));
  const direct = new Map<string, string[]>();
  for (const { id, replaces, saw = [] } of edits) {
    const entry = all.get(id);
    if (!entry) continue;
    const before = replaces
      .map((other) => all.get(other))
      .find((it) => it?.note.roundId === entry.note.roundId);
    if (!entry.isRemoval) entry.was = before?.round;
    direct.set(id, [...saw, ...replaces]);
  }
  const current = standing(log).flatMap(({ id }) => all.get(id) ?? []);
  return { current: current.sort(byTime), all, seen: new Seen(direct) };
}
