// A club plays an evening or a tournament whose matches are known, with two organisers' phones and four players'.
// A person knows what happened at the tables, and what their own phone shows.

import { same } from '../../../lib/values';
import { endWrites, eveningOf, freeAt, tickWrites } from '../evening/evenings';
import { newRecordId, type Write } from '../log/edits';
import { answerWrites, type Question } from '../log/questions';
import { tablesOf } from '../log/reading';
import { idOf, kindOf, type Result, type Table, type Tournament, type WithId } from '../log/records';
import { ROLES } from '../log/saved';
import { seatEvening } from '../seating/evening';
import { tableWrites } from '../seating/tables';
import { nextTurnWrites } from '../tournaments/progress';
import { idsOf } from './club';
import { meet, refusalOf, server, world, type Phone } from './phones';

const [MINUTE, DAY] = [60_000, 86_400_000];
const CLOCK_ERRORS = [0, 0, 0, -10 * MINUTE, 10 * MINUTE, -DAY, DAY, 365 * DAY];
const RULES = { target: 400 };
const MEMBERS = idsOf(8);

type Match = Pick<Result, 'sides' | 'scores'>;

export const lineOf = ({ sides, scores }: Match) =>
  sides
    .map((side, index) => `${[...side].sort()} ${scores[index]}`)
    .sort()
    .join(' : ');

export class Night {
  /** By table, what was really played. */
  readonly played = new Map<string, Match>();
  /** How often each kind of thing happened. */
  readonly counts: Record<string, number> = {};
  /** Things that went wrong on the way. */
  readonly faults: string[] = [];
  readonly #organisers: Phone[];
  readonly #players: Phone[];
  /** The organiser who has the newest links. */
  #leader: Phone;
  #tournament?: WithId<Tournament>;
  #hasBackup = false;
  /** Pads that had not sent their result when their match ended. */
  readonly #unsent: [Phone, pad: string, WithId<Table>][] = [];

  constructor(
    readonly phones: Phone[],
    private readonly random: () => number,
  ) {
    [this.#organisers, this.#players, this.#leader] = [phones.slice(0, 2), phones.slice(2), phones[0]];
    for (const phone of phones) phone.clockError = this.#any(CLOCK_ERRORS);
  }

  #chance = (chance: number) => this.random() < chance;
  #any = <T>(items: readonly T[]) => items[Math.floor(this.random() * items.length)];
  #count = (what: string) => (this.counts[what] = (this.counts[what] ?? 0) + 1);

  #happens(what: string, chance: number): boolean {
    return this.#chance(chance) && this.#count(what) > 0;
  }

  async play(): Promise<void> {
    await this.#begin();
    for (let turn = 1; turn <= 2; turn++) {
      const { organiser, change, tables } = await this.#seat(turn);
      const matches = tables.map((table, index) =>
        this.#playAt(table, this.#players.slice(2 * index, 2 * index + 2)),
      );
      while (matches.length) {
        const match = this.#any(matches);
        if ((await match.next()).done) matches.splice(matches.indexOf(match), 1);
        await this.#disturb();
      }
      if (this.#happens('undo a seating that was played', 0.1))
        await refusalOf(() => organiser.use().club.undo(change));
    }
    const organiser = await this.#organiser();
    const evening = eveningOf(organiser.reading);
    if (evening) organiser.change(endWrites(organiser.reading, evening));
  }

  /** Every phone comes online and is given a link that works. The organiser answers what is asked. */
  async settle(): Promise<void> {
    await this.#handOver();
    await meet(...this.#organisers);
    for (const [phone, pad, table] of this.#unsent) {
      await this.#connect(phone);
      await phone.acceptInvite(pad);
      const isListed = this.#leader.reading.tables.has(table.id);
      if (phone.report === 'shut-out' && isListed && this.#count('a pad says to tell the organiser'))
        this.#tell(this.#leader, table);
    }
    const { links } = this.#leader.club.saved;
    for (const phone of this.#players) {
      await this.#connect(phone);
      const { role = 'public', shutOut } = phone.club?.saved ?? {};
      if (shutOut || role === 'public') await phone.join(links?.[role]);
    }
    await meet(...this.phones);
    if (this.#leader.club.questions.length) this.#count('ends with a question');
    this.#answer(this.#leader);
    for (const phone of [this.#leader, ...this.phones]) await phone.sync();
  }

  async #begin(): Promise<void> {
    const [first, second] = this.#organisers;
    await first.start();
    first.change(MEMBERS.map((id): Write => [`member:${id}`, { name: id }]));
    first.club.share();
    await first.sync();
    const { links } = first.club.saved;
    await second.join(links?.organiser);
    for (const phone of this.#players) if (this.#chance(0.5)) await phone.join(links?.members);
    if (this.#happens('tournament', 0.5)) {
      const entrants = [0, 2, 4, 6].map((place) => MEMBERS.slice(place, place + 2));
      const format = this.#any(['swiss', 'robin'] as const);
      const tournament = { name: 'Cup', game: 'tichu', format, entrants, options: RULES, turns: 2 };
      this.#tournament = { ...tournament, id: newRecordId() };
      first.change([[`tournament:${this.#tournament.id}`, tournament]]);
      await meet(first, second);
    }
  }

  async #connect(phone: Phone): Promise<void> {
    phone.isOnline = true;
    await phone.sync();
  }

  /** One organiser gives the other the newest link. */
  async #handOver(): Promise<void> {
    const other = this.#organisers.find((phone) => phone !== this.#leader)!;
    await this.#connect(this.#leader);
    if (!this.#leader.club.isOrganiser) this.faults.push('the organiser with the newest link is shut out');
    other.isOnline = true;
    await other.join(this.#leader.club.saved.links?.organiser);
  }

  async #organiser(): Promise<Phone> {
    const phone = this.#any(this.#organisers);
    if (!phone.club.isOrganiser) await this.#handOver();
    return phone.use();
  }

  /** What may happen between any two taps. */
  async #disturb(): Promise<void> {
    world.time += Math.round(5 * MINUTE * this.random());
    const phone = this.#any(this.phones);
    if (this.#chance(0.3)) phone.isOnline = !this.#happens('offline', 0.6);
    if (this.#happens('an answer is lost', 0.03)) phone.meanwhile = () => Promise.reject(new Error('lost'));
    await phone.sync();
    phone.meanwhile = undefined;
    if (this.#chance(0.05)) this.#answer(await this.#organiser());
    if (this.#happens('replace a link', 0.04)) await this.#replaceLink();
    if (this.#chance(0.08)) this.#hasBackup = await server.backUp().then(() => true);
    if (this.#hasBackup && this.#happens('restore the server', 0.04)) await server.restore();
  }

  async #replaceLink(): Promise<void> {
    const [organiser, role] = [await this.#organiser(), this.#any(ROLES)];
    if (organiser !== this.#leader) await this.#handOver();
    if (this.#chance(0.2))
      organiser.meanwhile = () => (organiser.meanwhile = () => Promise.reject(new Error('lost')));
    const before = organiser.club.saved.links?.[role];
    await refusalOf(() => organiser.use().club.replaceLink(role));
    organiser.meanwhile = undefined;
    if (organiser.club.saved.links?.[role] !== before) this.#leader = organiser;
  }

  #seatingWrites(organiser: Phone): Write[] {
    organiser.use();
    if (this.#tournament) return nextTurnWrites(organiser.reading, this.#tournament);
    if (!eveningOf(organiser.reading)) organiser.change(tickWrites(organiser.reading, MEMBERS, true));
    const { reading } = organiser;
    const evening = eveningOf(reading)!;
    const past = { tonight: tablesOf(reading, evening.id), before: [] };
    const seated = seatEvening(
      freeAt(reading, evening),
      { game: 'tichu', playLeftOver: false },
      past,
      this.random,
    );
    return tableWrites(reading, evening.id, seated, () => RULES, evening.day);
  }

  /** The organiser first asks the tables that have ended for any score that has not come. */
  async #seat(turn: number) {
    const organiser = await this.#organiser();
    if (turn > 1) {
      await this.#handOver();
      await meet(...this.#organisers);
      this.#answer(organiser);
      for (const id of this.played.keys()) {
        const table = organiser.reading.tables.get(id);
        if (table && !organiser.reading.results.has(id)) this.#tell(organiser, table);
      }
    }
    if (this.#happens('undo a seating', 0.1)) {
      const change = organiser.change(this.#seatingWrites(organiser));
      await organiser.sync();
      if (change) await refusalOf(() => organiser.club.undo(change));
    }
    let writes: Write[] = [];
    await refusalOf(() => (writes = this.#seatingWrites(organiser)));
    const change = organiser.change(writes);
    // A round that was undone and is paired again has been played already.
    const tables = writes.flatMap(([key, value]) =>
      kindOf(key) === 'table' && (value as Table).game && !this.played.has(idOf(key))
        ? { ...(value as Table), id: idOf(key) }
        : [],
    );
    const other = this.#organisers.find((phone) => phone !== organiser)!;
    if (this.#happens('both organisers seat', 0.2))
      await refusalOf(() => other.change(this.#seatingWrites(other)));
    for (const { id, sides } of tables) {
      const [points, winner] = [5 * Math.floor(21 * this.random()), this.#any([0, 1])];
      this.played.set(id, { sides, scores: [points + 400 * (1 - winner), 100 - points + 400 * winner] });
    }
    await organiser.sync();
    return { organiser, change, tables };
  }

  async *#playAt(table: WithId<Table>, [first, second]: Phone[]) {
    const { scores } = this.played.get(table.id)!;
    const last = scores.map((score) => (score >= 400 ? 400 : 0));
    const opens = async (open: () => Promise<unknown>) => {
      let isOpen: unknown = false;
      await refusalOf(async () => (isOpen = await open()));
      return isOpen !== false;
    };
    for (const phone of [first, second]) phone.pad = undefined;
    let scorer = this.#chance(0.75) && (await opens(() => first.scan(table))) ? first : undefined;
    if (scorer) {
      this.#count('pad');
      first.enterRound(scores.map((score, side) => score - last[side]));
      await first.sync();
      yield;
      const isInvited = this.#chance(0.4) && (await opens(() => second.acceptInvite(first.pad!.id)));
      if (isInvited && second.pad?.reading.played.length && this.#count('invite')) scorer = second;
      if (this.#happens('final score beside a pad', 0.2)) yield* this.#finalScore(table, second);
      if (this.#happens('mistype on a pad', 0.15)) {
        scorer.enterRound([...last].reverse());
        await scorer.sync();
        yield;
        scorer.onPad((pad) => pad.undo());
      }
      scorer.enterRound(last);
      scorer.onPad(
        (pad) =>
          pad.reading.question.length && this.#count('question on a pad') && pad.answer(pad.reading.question),
      );
      await scorer.sync();
      yield;
    }
    if (!scorer || (scorer.report === 'shut-out' && this.#count('a pad says to tell the organiser')))
      yield* this.#finalScore(table, second);
    if (scorer?.report === 'waiting') this.#unsent.push([scorer, scorer.pad!.id, table]);
    if (this.#happens('undo a result and redo', 0.1)) yield* this.#undoByAccident(table);
  }

  /** A player enters it if their phone offers that. Otherwise they tell an organiser. */
  async *#finalScore(table: WithId<Table>, player: Phone) {
    const { scores } = this.played.get(table.id)!;
    const offers = ({ club }: Phone): boolean =>
      club?.reading.tables.has(table.id) && club.mayChange(table.id);
    const enter = async (wanted: number[], phone?: Phone) => {
      phone = phone && offers(phone) ? phone : await this.#organiser();
      if (!offers(phone)) {
        await this.#handOver();
        await meet(...this.#organisers);
        this.#answer(phone);
      }
      this.#tell(phone, table, wanted);
      await phone.sync();
      return phone;
    };
    this.#count('final score');
    let phone = this.#chance(0.7) ? player : undefined;
    if (this.#happens('mistype a final score', 0.15)) {
      phone = await enter([...scores].reverse(), phone);
      yield;
    }
    await enter(scores, phone);
    yield;
  }

  /** Another phone may list the table's sides the other way round. */
  #tell(phone: Phone, { id }: WithId<Table>, scores = this.played.get(id)!.scores): void {
    const [shown, { sides }] = [phone.reading.tables.get(id)!, this.played.get(id)!];
    phone.finalScore(
      shown,
      shown.sides.map(([one]) => scores[sides.findIndex((side) => side.includes(one))]),
    );
  }

  async *#undoByAccident({ id }: WithId<Table>) {
    const organiser = await this.#organiser();
    const edit = organiser.reading.latest.get(`result:${id}`);
    if (!edit || !this.#isTrue(id, edit.value)) return;
    const change = edit.id.slice(0, 11);
    if (await refusalOf(() => organiser.club.undo(change))) return;
    await organiser.sync();
    yield;
    if (!organiser.club.isOrganiser) await this.#handOver();
    await refusalOf(() => organiser.use().club.undo(change, false));
    await organiser.sync();
  }

  #isTrue(id: string, result: unknown): boolean {
    const match = this.played.get(id);
    return same(result ? lineOf(result as Match) : undefined, match && lineOf(match));
  }

  #answer(organiser: Phone): void {
    const isTrue = ({ about, key }: Question, choice: unknown) =>
      about === 'seating'
        ? (choice as WithId<Table>[]).every(({ id }) => this.played.has(id))
        : this.#isTrue(idOf(key), choice);
    for (const { key } of organiser.use().club.questions) {
      const question = organiser.club.questions.find((each) => each.key === key);
      const choice = question?.choices.find((each) => isTrue(question, each));
      if (!question || choice === undefined) continue;
      this.#count('question');
      organiser.change(answerWrites(organiser.reading, question, choice));
    }
  }
}
