import { answerEdits } from './answers';
import { upgraded } from './earlier-releases';
import { entryEdit, isAboutRound, removalEdit } from './entries';
import type { Line } from './lines';
import { leftEdit } from './lineups';
import { idsOf, madeAfter, missingFrom, newEdit, standing, type Edit } from '../log/edits';
import { markKey } from './marks';
import { standingOf, type PadRules, type Round, type Standing } from './match';
import { readPad, type Conflict, type Reading, type Slot } from './reading';
import { repeatsOf } from './repeats';
import { roundsBack } from './restoring';
import { changesOf, loadPad, savePad, type Action, type SavedPad } from './saved';
import type { Setup } from './setup';
import { reverse, reversible, withChange, type Change, type Changes } from '../log/undo';

/** A phone that has heard from the server this lately is online. */
const ONLINE_MS = 10_000;

/** An open pad. Every change is an edit that is stored at once. */
export class Pad {
  readonly id: string;
  readonly game: string;
  readonly rules: PadRules;
  #saved: SavedPad;
  #changes: Changes<Action>;
  #last: { edits: Edit[]; reading: Reading };
  #lastHeard = 0;

  readonly reading: Reading;
  readonly standing: Standing;
  /** What Undo and Redo would do. */
  readonly toUndo: Change<Action> | undefined;
  readonly toRedo: Change<Action> | undefined;
  /** False while the browser refuses to store the pad. */
  kept = $state(true);

  private constructor(saved: SavedPad, reading: Reading) {
    this.id = saved.id;
    this.game = saved.game;
    this.rules = reading.match.rules;
    this.#saved = $state.raw(saved);
    this.#changes = $state.raw(changesOf(saved.id).get());
    this.#last = { edits: saved.edits, reading };
    this.reading = $derived(this.#read(this.edits));
    this.standing = $derived(standingOf(this.reading.match));
    this.toUndo = $derived(reversible(this.#changes.done, this.edits).at(-1));
    this.toRedo = $derived(reversible(this.#changes.undone, this.edits).at(-1));
    this.#store(saved);
  }

  /** Undefined for edits that make no pad. */
  static open(rules: PadRules, saved: SavedPad): Pad | undefined {
    const reading = readPad(rules, saved.edits);
    return reading && new Pad(saved, reading);
  }

  get saved(): SavedPad {
    return this.#saved;
  }

  get edits(): Edit[] {
    return this.#saved.edits;
  }

  get shared(): boolean {
    return this.#saved.shared;
  }

  get setup(): Setup {
    return this.reading.match.setup;
  }

  /** The same edits give the very same reading. Edits that make no pad leave the last one. */
  #read(edits: Edit[]): Reading {
    if (edits !== this.#last.edits)
      this.#last = { edits, reading: readPad(this.rules, edits) ?? this.#last.reading };
    return this.#last.reading;
  }

  #store(pad: SavedPad): void {
    ({ pad: this.#saved, kept: this.kept } = savePad(pad));
  }

  /** Adds edits that cannot be undone. */
  add(edits: Edit[]): void {
    this.#store({ ...this.#saved, edits: [...this.edits, ...edits] });
  }

  #commit(edits: Edit[], changes: Changes<Action>): void {
    this.#changes = changes;
    changesOf(this.id).set(changes);
    this.add(edits);
  }

  /** Returns the change's id, for `undo`. */
  #change(action: Action, edits: Edit[]): string {
    this.#commit(edits, withChange(this.#changes, action, edits));
    return edits[0].id;
  }

  share(): void {
    this.#store({ ...this.#saved, shared: true });
  }

  endSharing(): void {
    this.#store({ ...this.#saved, ended: true });
  }

  /** Takes in the server's answer, which may hold nothing new. */
  receive(edits: Edit[]): void {
    this.#lastHeard = Date.now();
    const news = missingFrom(this.edits, edits);
    if (news.length) this.add(news);
  }

  /** Catches up with another tab, and puts back whatever that tab's write left out. */
  reread(): void {
    const other = loadPad(this.id);
    if (!other) return;
    this.#changes = changesOf(this.id).get();
    const isEqual = other.edits.length === this.edits.length && !missingFrom(other.edits, this.edits).length;
    if (!isEqual || other.shared !== this.shared || other.binned !== this.#saved.binned) this.add([]);
  }

  /** `ids` are the setup's edits when the form was opened. The players in the seats `taken` keep their rounds. */
  changeSetup(setup: Setup, ids: string[], taken: number[] = []): void {
    const upTo = Math.max(0, ...this.reading.played.map(({ position }) => position));
    const left = taken.map((seat) => leftEdit({ seat, name: this.setup.players[seat], upTo }));
    this.#change({ did: 'setup' }, [newEdit('setup', setup, ids), ...left]);
  }

  /** Notes a call or a card's owner for the round being played. Null takes it back. */
  mark(name: string | number, value: number | null): void {
    this.markAll([String(name)], value);
  }

  /** Several marks that are undone together. */
  markAll(names: string[], value: number | null): void {
    const now = standing(this.edits);
    const edits = names.map((name) => {
      const key = markKey(this.reading.next.position, name);
      return newEdit(key, value, idsOf(now.filter((edit) => edit.key === key)));
    });
    this.#change({ did: 'mark', name: names[0], ...(names.length > 1 && { more: names.length - 1 }) }, edits);
  }

  /** `slot` is as it was when the entry began, so that what has arrived since counts as not seen. */
  save({ position, number, line, ids, saw }: Slot, round: Round): void {
    const note = line?.entry.note ?? this.#noteOnNew(round, saw);
    const edit = entryEdit(position, round, note, ids);
    this.#change({ did: line ? 'correct' : 'enter', number }, madeAfter(saw, [edit]));
  }

  #noteOnNew(round: Round, saw: string[]) {
    if (!this.shared) return {};
    const { lines, entries } = this.reading;
    // A round that was first entered meanwhile is in doubt anyway, for not having been seen.
    const wasSeen = ({ entry, ids }: Line) =>
      !entry.isFirst || ids.some((it) => saw.some((id) => id === it || entries.seen.by(id, it)));
    const isOwn = ({ entry }: Line) => this.#changes.done.some(({ id }) => id === entry.note.roundId);
    const online = Date.now() - this.#lastHeard < ONLINE_MS || undefined;
    return {
      online,
      ...repeatsOf(this.reading.match, round, lines.filter(wasSeen), [...entries.all.values()], isOwn),
    };
  }

  /** Returns the change's id, for `undo`. */
  remove({ number, line, ids, saw }: Slot): string | undefined {
    return line && this.#change({ did: 'delete', number }, madeAfter(saw, [removalEdit(line.entry, ids)]));
  }

  /** Says which lines of the question were played. */
  answer(played: Line[], lines = this.reading.lines): void {
    const edits = answerEdits(lines, played);
    if (edits.length) this.#change({ did: 'answer' }, madeAfter(this.reading.next.saw, edits));
  }

  /** Counts each entry of a round that several phones entered alike as a round of its own. */
  separate({ ids }: Slot): void {
    const lines = this.reading.lines.flatMap((line) => {
      if (line.ids[0] !== ids[0]) return line.counts ? { ...line, inDoubt: false } : [];
      return [line.entry, ...line.copies].map((entry) => ({ ...line, entry, inDoubt: true }));
    });
    const copies = lines.filter(({ inDoubt }) => inDoubt);
    this.answer(copies, lines);
  }

  settle(conflict: Conflict, index: number): void {
    if (conflict.about === 'late mark') this.save(conflict.slot, conflict.versions[index]);
    else this.#change({ did: 'answer' }, [newEdit(conflict.key, conflict.versions[index], conflict.ids)]);
  }

  /** Undoes the change with this id, or else the latest. False if it can no longer be undone. */
  undo(id = this.toUndo?.id): boolean {
    return this.#reverse(reversible(this.#changes.done, this.edits).find((change) => change.id === id));
  }

  redo(): boolean {
    return this.#reverse(this.toRedo);
  }

  #reverse(change: Change<Action> | undefined): boolean {
    if (!change) return false;
    const reopens = change.label.did === 'answer' && this.#changes.done.includes(change);
    const { edits, changes } = reverse(this.#changes, change, upgraded(this.edits), (copies, withdrawn) => [
      ...copies.filter((edit) => !isAboutRound(edit)),
      ...roundsBack(this.reading, copies.filter(isAboutRound), withdrawn, reopens),
    ]);
    this.#commit(edits, changes);
    return true;
  }
}
