import { idsOf, missingFrom, newEdit, standing, UndoStack, type Edit } from './log';
import { standingOf, type PadRules, type Round, type Standing } from './match';
import { markKey, readPad, roundKey, type Conflict, type Reading, type Slot } from './reading';
import { loadPad, savePad, type SavedPad } from './saved';
import type { Setup } from './setup';
import { same } from './values';

/** No round is played this fast, so an equal entry so soon after another phone's is the same round. */
const SAME_ROUND_MS = 60_000;

/** An open pad. Every change is an edit that is stored at once. */
export class Pad {
  readonly id: string;
  readonly game: string;
  readonly rules: PadRules;
  #saved: SavedPad;
  #lastReading: Reading;
  #undo = new UndoStack();
  #lastArrival?: { key: string; time: number };

  readonly reading: Reading;
  readonly standing: Standing;
  readonly canUndo: boolean;
  /** False while the browser refuses to store the pad. */
  kept = $state(true);

  private constructor(saved: SavedPad, reading: Reading) {
    this.id = saved.id;
    this.game = saved.game;
    this.rules = reading.match.rules;
    this.#saved = $state.raw(saved);
    this.#lastReading = reading;
    this.reading = $derived((this.#lastReading = readPad(this.rules, this.edits) ?? this.#lastReading));
    this.standing = $derived(standingOf(this.reading.match));
    this.canUndo = $derived(this.#undo.canUndo(this.edits));
    this.#store(saved);
  }

  /** Undefined for edits that make no pad. */
  static open(rules: PadRules, saved: SavedPad): Pad | undefined {
    const reading = readPad(rules, saved.edits);
    return reading && new Pad(saved, reading);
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

  #store(pad: SavedPad): void {
    ({ pad: this.#saved, kept: this.kept } = savePad(pad));
  }

  #add(edits: Edit[]): void {
    this.#store({ ...this.#saved, edits: [...this.edits, ...edits] });
  }

  #change(...edits: Edit[]): void {
    this.#undo.push(edits);
    this.#add(edits);
  }

  share(): void {
    this.#store({ ...this.#saved, shared: true });
  }

  /** Takes in edits from another phone or tab. */
  receive(edits: Edit[]): void {
    const news = missingFrom(this.edits, edits);
    if (!news.length) return;
    const round = news.filter((edit) => edit.key.startsWith('round:')).at(-1);
    if (round) this.#lastArrival = { key: round.key, time: Date.now() };
    this.#add(news);
  }

  /** Catches up with another tab, and puts back whatever that tab's write left out. */
  reread(): void {
    const other = loadPad(this.id);
    if (!other) return;
    this.receive(other.edits);
    if (other.shared !== this.shared || missingFrom(other.edits, this.edits).length) this.#add([]);
  }

  /** `ids` are the setup's edits as they were when the form was opened. */
  changeSetup(setup: Setup, ids: string[]): void {
    this.#change(newEdit('setup', setup, ids));
  }

  /** Notes a call or a card's owner for the round being played. Null takes it back. */
  mark(name: string | number, value: number | null): void {
    const key = markKey(this.reading.next.position, name);
    this.#add([newEdit(key, value, idsOf(standing(this.edits).filter((edit) => edit.key === key)))]);
  }

  #alreadyEnteredAt(slot: Slot, round: Round): Slot | undefined {
    const last = this.reading.played.at(-1);
    if (slot.round || !last || !same(last.round, round) || slot.position <= last.position) return undefined;
    const { key, time = 0 } = this.#lastArrival ?? {};
    return key === roundKey(last.position) && Date.now() - time < SAME_ROUND_MS ? last : undefined;
  }

  /** `slot` is as it was when the entry began, so that what has arrived since is not replaced unseen. */
  save(slot: Slot, round: Round): void {
    this.#change(newEdit(roundKey((this.#alreadyEnteredAt(slot, round) ?? slot).position), round, slot.ids));
  }

  remove(slot: Slot): void {
    this.#change(newEdit(roundKey(slot.position), null, slot.ids));
  }

  settle(conflict: Conflict, version: unknown): void {
    this.#change(newEdit(conflict.key, version, conflict.ids));
  }

  /** Makes a slot's entries into rounds of their own, one after another. */
  keepAll({ position, ids, entered: rounds }: Slot): void {
    const following = this.reading.played.find((slot) => slot.position > position)?.position ?? Infinity;
    const step = (Math.min(following, Math.floor(position) + 1) - position) / rounds.length;
    this.#change(...rounds.map((round, index) => newEdit(roundKey(position + index * step), round, ids)));
  }

  undo(): void {
    this.#add(this.#undo.pop(this.edits));
  }
}
