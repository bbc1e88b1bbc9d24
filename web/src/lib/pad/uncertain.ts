// Which rounds are in doubt, because they may be one round, or because two phones changed them at once.

import type { Entries, Entry } from './entries';
import type { Round, Table } from './match';

/** Phones that are both online and save the same round this close together are saving one round. */
const AT_ONCE_MS = 60_000;

/** One round, with every version of it that nothing has replaced. */
export interface Versions {
  entries: Entry[];
  /** Those that are not removals. */
  kept: Entry[];
  /** The ids of all the edits that there have been of it. */
  past: string[];
}

export class UncertainRounds {
  readonly rounds: Versions[] = [];
  readonly inDoubt = new Set<Versions>();
  /** Rounds for which the value before their correction may be the right one. */
  readonly overCorrected = new Set<Versions>();

  constructor(
    private readonly table: Table,
    private readonly log: Entries,
  ) {
    this.#gather();
    for (const [index, one] of this.rounds.entries()) {
      if (this.#disagrees(one)) this.inDoubt.add(one);
      for (const other of this.rounds.slice(0, index)) {
        if (this.#mayBeOne(one, other) || this.#crossed(one, other)) this.inDoubt.add(one).add(other);
      }
    }
  }

  agree(one: Round | undefined, other: Round | undefined): boolean {
    return one !== undefined && other !== undefined && this.table.rules.agree(one, other, this.table.setup);
  }

  /** Whether somebody who had seen one of the two rounds said that the other is a round of its own. */
  areApart(one: Versions, other: Versions): boolean {
    return this.#follows(one, other) || this.#follows(other, one);
  }

  #gather(): void {
    const byIdentity = new Map<string, Versions>();
    for (const entry of this.log.current) {
      const twin = () => this.rounds.find(({ entries }) => entries.every((it) => this.#atOnce(it, entry)));
      const known = byIdentity.get(entry.note.roundId) ?? twin();
      const round = known ?? { entries: [], kept: [], past: [] };
      if (!known) this.rounds.push(round);
      byIdentity.set(entry.note.roundId, round);
      round.entries.push(entry);
      if (!entry.isRemoval) round.kept.push(entry);
    }
    for (const { id, note } of this.log.all.values()) byIdentity.get(note.roundId)?.past.push(id);
  }

  #atOnce(one: Entry, other: Entry): boolean {
    return (
      one.position === other.position &&
      [one, other].every(({ isFirst, note }) => isFirst && note.online && !note.mayRepeat) &&
      Math.abs(one.at - other.at) < AT_ONCE_MS &&
      !this.#inTurn(one, other) &&
      this.agree(one.round, other.round)
    );
  }

  #inTurn(one: Entry, other: Entry): boolean {
    return this.log.seen.by(one.id, other.id) || this.log.seen.by(other.id, one.id);
  }

  #disagrees({ entries, kept }: Versions): boolean {
    const [first] = kept;
    const differs = ({ isRemoval, position, round, note }: Entry) =>
      isRemoval || note.inQuestion || position !== first.position || !this.agree(round, first.round);
    return first ? entries.some(differs) : entries.some(({ note }) => note.inQuestion);
  }

  #follows(later: Versions, earlier: Versions): boolean {
    return later.kept.some(({ note }) => earlier.past.some((id) => this.log.seen.by(note.enteredIn, id)));
  }

  #mayBeOne(one: Versions, other: Versions): boolean {
    if (!one.kept.length || !other.kept.length) return false;
    const repeats = (a: Entry, b: Entry) =>
      a.position === b.position || a.note.mayRepeat?.includes(b.note.roundId);
    if (one.kept.some((a) => other.kept.some((b) => repeats(a, b) || repeats(b, a)))) return true;
    return !this.areApart(one, other);
  }

  /** Two phones may have mended one mistake in two ways, as when each deletes another copy of a round. */
  #crossed(one: Versions, other: Versions): boolean {
    const anyPair = (holds: (a: Entry, b: Entry) => boolean) =>
      one.entries.some((a) => other.entries.some((b) => holds(a, b)));
    if (anyPair((a, b) => this.#inTurn(a, b))) return false;
    const before = (entry: Entry) => (entry.isRemoval ? entry.round : entry.was);
    const after = (entry: Entry) => (entry.isRemoval ? undefined : entry.round);
    if (anyPair((a, b) => this.agree(before(a), before(b)))) {
      this.overCorrected.add(one).add(other);
      return true;
    }
    return anyPair((a, b) => this.agree(after(a), after(b)));
  }
}
