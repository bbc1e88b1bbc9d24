// What a pad's edits add up to. Every phone that has the same edits reads the same from them.

import { UncertainRounds } from './uncertain';
import { upgraded } from './earlier-releases';
import { readEntries, type Entries, type Entry } from './entries';
import { readLines, type Line } from './lines';
import { readLineups } from './lineups';
import { byTime, idsOf, standing, type Edit } from '../log/edits';
import { NOT_MARKED, readMarks, type MarkConflict, type Marked } from './marks';
import type { Marks, Match, PadRules, Round, Table } from './match';
import { attempt, Refused } from '../refused';
import { readSetup, rulesFor, type Setup } from './setup';
import { distinct, same } from '../values';

/** A round on the pad, or the place for the next one, as this phone shows it at one moment. */
export interface Slot {
  position: number;
  /** As the list counts, from 1. */
  number: number;
  round?: Round;
  line?: Line;
  marks: Marks;
  /** The edits that saving or deleting the round replaces. */
  ids: string[];
  /** The latest edits of rounds that the phone had. */
  saw: string[];
}

/** Versions of one thing, of which somebody must pick one. The first counts until then. */
export type Conflict =
  | { about: 'setup'; key: string; ids: string[]; versions: Setup[] }
  | { about: 'late mark'; key: string; slot: Slot; versions: Round[] }
  | MarkConflict;

export interface Reading {
  match: Match;
  setupIds: string[];
  entries: Entries;
  /** Every round, and every version of those in doubt. */
  lines: Line[];
  /** The lines that the table is asked about. */
  question: Line[];
  /** The slots of the rounds that count, in order. */
  played: Slot[];
  /** The slot of the round being played. */
  next: Slot;
  conflicts: Conflict[];
}

export const hasQuestions = ({ question, conflicts }: Reading) => question.length + conflicts.length > 0;

/** The first free position, unless a later one already has marks, as it does when the last round is deleted. */
function nextPosition(marked: Map<number, Marked>, last: number): number {
  const begun = [...marked]
    .filter(([position, { marks }]) => position > last && Object.values(marks).some((mark) => mark !== null))
    .map(([position]) => position);
  return begun.length ? Math.min(...begun) : Math.floor(last) + 1;
}

/** Saving a round replaces the marks that were seen. Any that are left came too late. */
function lateMarks(rules: PadRules, slot: Slot): Conflict[] {
  const { round, marks, position } = slot;
  const marked = round && rules.withMarks(round, marks);
  if (!round || !marked || same(round, marked)) return [];
  return [{ about: 'late mark', key: `late:${position}`, slot, versions: [round, marked] }];
}

/** What an export must carry besides the rounds that count. */
function unsettled({ rules, setup }: Table, lines: Line[], conflicts: Conflict[]): Match['question'] {
  const counted = lines.filter(({ counts }) => counts);
  const unsure = [...counted.keys()].filter((index) => counted[index].inDoubt);
  const uncounted = lines.filter(({ counts }) => !counts).map(({ round }) => round);
  for (const conflict of conflicts) {
    if (conflict.about !== 'late mark') continue;
    if (attempt(() => rules.readRound(conflict.versions[1], setup)) instanceof Refused) continue;
    unsure.push(conflict.slot.number - 1);
    uncounted.push(conflict.versions[1]);
  }
  return unsure.length + uncounted.length ? { unsure, uncounted } : undefined;
}

/** Undefined if the edits hold no setup. */
export function readPad(rules: PadRules, stored: Edit[]): Reading | undefined {
  const edits = upgraded(stored);
  const alive = standing(edits).sort(byTime);
  const setupEdits = alive.filter((edit) => edit.key === 'setup');
  const read = setupEdits.map(({ value }) => attempt(() => readSetup(rules, value)));
  const setups = distinct(read.filter((it): it is Setup => !(it instanceof Refused)));
  const [setup] = setups;
  if (!setup) return undefined;

  const table = { rules: rulesFor(rules, setup.players.length), setup };
  const entries = readEntries(table, edits);
  const lines = readLines(new UncertainRounds(table, entries));
  const marked = readMarks(table, alive);
  const slotAt = (position: number, index: number, ids: string[], { marks, ids: markIds }: Marked): Slot => ({
    position,
    number: index + 1,
    marks,
    ids: [...ids, ...markIds],
    saw: entries.seen.latest,
  });

  const counted = lines.filter(({ counts }) => counts);
  const played = counted.map((line, index) => {
    const { position } = line.entry;
    // Marks wait while the round is in doubt, since it is not yet known which round they belong to.
    const own = (!line.inDoubt && marked.get(position)) || NOT_MARKED;
    return { ...slotAt(position, index, line.ids, own), round: line.round, line };
  });
  const kept = entries.current.filter(({ isRemoval }) => !isRemoval);
  const position = nextPosition(marked, Math.max(0, ...kept.map((entry) => entry.position)));
  const isClearedHere = (entry: Entry) => entry.note.roundId === `round:${position}`;
  const nextMarks = marked.get(position) ?? NOT_MARKED;
  const next = slotAt(position, played.length, idsOf(entries.current.filter(isClearedHere)), nextMarks);

  const setupIds = idsOf(setupEdits);
  const conflicts = [...played.flatMap((slot) => lateMarks(rules, slot)), ...nextMarks.conflicts];
  if (setups.length > 1) conflicts.unshift({ about: 'setup', key: 'setup', ids: setupIds, versions: setups });

  const openings = edits.filter((edit) => edit.key === 'setup' && !edit.replaces.length);
  const opening = openings.sort(byTime)[0] ?? setupEdits[0];
  const match: Match = {
    ...table,
    id: opening.id,
    started: opening.at,
    rounds: counted.map(({ round }) => round),
    lineups: readLineups(
      setup,
      alive,
      played.map((slot) => slot.position),
    ),
    question: unsettled(table, lines, conflicts),
  };
  const question = lines.filter(({ inDoubt }) => inDoubt);
  return { match, setupIds, entries, lines, question, played, next, conflicts };
}
