// What a pad's edits add up to. Every phone that has the same edits reads the same from them.

import { idsOf, standing, type Edit } from './log';
import type { Marks, Match, PadRules, Round } from './match';
import { attempt, Refused } from './refused';
import { readSetup, type Setup } from './setup';
import { same } from './values';

/** A place for a round. Two phones that enter "the next round" write to the same slot. */
export interface Slot {
  position: number;
  /** The version that counts. If entries disagree, it is the earliest. */
  round?: Round;
  marks: Marks;
  /** Every entry of the round, from however many phones. Equal ones count once. */
  entered: Round[];
  /** The edits that saving or deleting the round replaces. */
  ids: string[];
}

export type Conflict = { key: string; ids: string[] } & (
  | { about: 'setup'; versions: Setup[] }
  | { about: 'round'; slot: Slot; versions: (Round | null)[] }
  | { about: 'mark'; name: string; versions: (number | null)[] }
);

export interface Reading {
  match: Match;
  setupIds: string[];
  /** The slots of the match's rounds, in order. */
  played: Slot[];
  /** The slot of the round being played. */
  next: Slot;
  conflicts: Conflict[];
}

export const roundKey = (position: number) => `round:${position}`;
export const markKey = (position: number, name: string | number) => `mark:${position}:${name}`;

/** Whether a round was entered alike on several phones, and so counted once. */
export function isMerged({ round, entered }: Slot): boolean {
  return entered.length > 1 && entered.every((entry) => same(entry, round));
}

function distinct<T>(values: T[]): T[] {
  return values.filter((value, index) => values.findIndex((other) => same(other, value)) === index);
}

/** Anybody with the link can send anything, so what cannot be read is passed over. */
function readable<T>(edits: Edit[], read: (value: unknown) => T): T[] {
  const values = edits.map((edit) => attempt(() => read(edit.value)));
  return values.filter((value): value is T => !(value instanceof Refused));
}

function groupBy<Key>(edits: Edit[], keyOf: (edit: Edit) => Key): Map<Key, Edit[]> {
  const groups = new Map<Key, Edit[]>();
  for (const edit of edits) groups.set(keyOf(edit), [...(groups.get(keyOf(edit)) ?? []), edit]);
  return groups;
}

function readMarks(rules: PadRules, setup: Setup, edits: Edit[]) {
  const nameOf = (edit: Edit) => edit.key.split(':')[2];
  const usable = edits.filter(
    (edit) =>
      edit.key.startsWith('mark:') && (edit.value === null || rules.isMark(nameOf(edit), edit.value, setup)),
  );
  const marks: Marks = {};
  const conflicts: Conflict[] = [];
  for (const [name, rivals] of groupBy(usable, nameOf)) {
    const versions = distinct(rivals.map((edit) => edit.value as number | null));
    marks[name] = versions[0];
    if (versions.length > 1)
      conflicts.push({ about: 'mark', key: rivals[0].key, ids: idsOf(rivals), name, versions });
  }
  return { marks, conflicts };
}

function readSlot(rules: PadRules, setup: Setup, position: number, edits: Edit[]) {
  const key = roundKey(position);
  const written = readable(
    edits.filter((edit) => edit.key === key),
    (value) => (value === null ? null : rules.readRound(value, setup)),
  );
  const entered = written.filter((version) => version !== null);
  const round = entered.at(0);
  const { marks, conflicts } = readMarks(rules, setup, edits);
  const slot: Slot = { position, round, marks, entered, ids: idsOf(edits) };
  if (!round) return { slot, conflicts };

  // Saving a round replaces the marks that were seen. Any that are left came too late, and make a conflict.
  const versions = distinct([round, ...written, rules.withMarks(round, marks)]);
  const conflict: Conflict = { about: 'round', key, ids: slot.ids, slot, versions };
  return { slot, conflicts: versions.length > 1 ? [conflict] : [] };
}

/** The first free slot, unless a later one already has marks, as it does when the last round is deleted. */
function nextSlot(slots: Slot[], lastPlayed: number): Slot {
  const free = slots.filter((slot) => slot.position > lastPlayed);
  const position = Math.floor(lastPlayed) + 1;
  return (
    free.find((slot) => Object.values(slot.marks).some((mark) => mark !== null)) ??
    free.find((slot) => slot.position === position) ?? { position, marks: {}, entered: [], ids: [] }
  );
}

/** Undefined if the edits hold no setup. */
export function readPad(rules: PadRules, edits: Edit[]): Reading | undefined {
  const alive = standing(edits);
  const setupEdits = alive.filter((edit) => edit.key === 'setup');
  const setups = distinct(readable(setupEdits, (value) => readSetup(rules, value)));
  const [setup] = setups;
  if (!setup) return undefined;

  const slots = [...groupBy(alive, (edit) => Number(edit.key.split(':')[1]))]
    .filter(([position]) => position > 0)
    .sort(([a], [b]) => a - b)
    .map(([position, own]) => readSlot(rules, setup, position, own));
  const played = slots.map(({ slot }) => slot).filter((slot) => slot.round);
  const next = nextSlot(
    slots.map(({ slot }) => slot),
    played.at(-1)?.position ?? 0,
  );

  const setupIds = idsOf(setupEdits);
  const conflicts = slots.flatMap(({ slot, conflicts }) => (slot.round || slot === next ? conflicts : []));
  if (setups.length > 1) conflicts.unshift({ about: 'setup', key: 'setup', ids: setupIds, versions: setups });

  const opening = edits.find((edit) => edit.key === 'setup' && !edit.replaces.length) ?? setupEdits[0];
  const match = { rules, started: opening.at, setup, rounds: played.flatMap((slot) => slot.round ?? []) };
  return { match, setupIds, played, next, conflicts };
}
