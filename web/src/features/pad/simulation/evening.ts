// A table plays a match whose rounds are known, and two to four people keep its score on their own phones.
// A person knows what happened at the table, what they did themselves, and what their own phone shows.

import type { Line } from '../../../lib/pad/lines';
import { missingFrom, type Edit } from '../../../lib/log/edits';
import type { Match, Round } from '../../../lib/pad/match';
import { Pad } from '../../../lib/pad/pad.svelte';
import { hasQuestions } from '../../../lib/pad/reading';
import { padOf, removePad } from '../../../lib/pad/saved';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const POLL = 2 * SECOND;

export interface Habits {
  /** The chance that a phone is offline, drawn twice a round. */
  offline: number;
  /** The chance that somebody besides the round's scorer enters it too, without looking at the list. */
  alsoEnters: number;
  /** The chance of each of the other slips, for each entry. */
  slips: number;
  /** The chance that a phone's clock is wrong, by up to ten minutes. */
  wrongClock: number;
}

export interface Game {
  blank: Match;
  play(random: () => number): Round;
  mistype(round: Round, random: () => number): Round;
  /** What is tapped on the pad during the round. */
  marksOf(round: Round): [name: number, value: number][];
  /** The round as somebody enters it, who may leave out what the pad does not need. */
  asEntered(round: Round, random: () => number): Round;
}

interface Phone {
  pad: Pad;
  isOnline: boolean;
  clockError: number;
}

export class Evening {
  readonly played: Round[] = [];
  readonly phones: Phone[];
  /** How many questions people have answered. */
  answered = 0;
  #server: Edit[];
  #time = Date.UTC(2026, 2, 14, 18);
  #inHand?: Phone;
  #scores = new WeakMap<Round, string>();
  #agenda: { time: number; act: () => void }[] = [];

  constructor(
    private readonly game: Game,
    private readonly habits: Habits,
    private readonly random: () => number,
  ) {
    const { blank } = game;
    this.#server = padOf(blank).edits;
    this.phones = Array.from({ length: 2 + Math.floor(3 * random()) }, () => ({
      // Each copy has an id of its own, so that they do not meet in storage.
      pad: Pad.open(blank.rules, { ...padOf(blank), shared: true, edits: this.#server })!,
      isOnline: true,
      clockError: this.#chance(habits.wrongClock) ? Math.round(this.#between(-10, 10) * MINUTE) : 0,
    }));
  }

  /** By the clock of the phone that is being used. */
  get now(): number {
    return Math.round(this.#time) + (this.#inHand?.clockError ?? 0);
  }

  /** Plays the match. Then every phone comes online, and nobody touches the pad again. */
  play(rounds: number): void {
    let start = 0;
    for (let round = 0; round < rounds; round++) {
      const length = this.#between(3, 12) * MINUTE;
      this.#planRound(start, length);
      start += length;
    }
    while (this.#agenda.length) {
      const [{ time, act }] = this.#agenda.sort((a, b) => a.time - b.time).splice(0, 1);
      this.#time = time;
      act();
    }
    this.meet();
  }

  meet(): void {
    for (const phone of this.phones) phone.isOnline = true;
    for (const phone of [...this.phones, ...this.phones]) this.#exchange(phone);
  }

  close(): void {
    for (const { pad } of this.phones) removePad(pad.id);
  }

  /** Answers each question on this phone truly, with the choices that it offers. */
  answer({ pad }: Phone): void {
    while (hasQuestions(pad.reading)) {
      const { question, lines, conflicts } = pad.reading;
      this.answered++;
      if (question.length) {
        const listed = lines.filter(({ inDoubt }) => !inDoubt).map(({ round }) => round);
        const ticked: Line[] = [];
        for (const line of this.#shuffled(question)) {
          const shown = [...listed, ...ticked.map(({ round }) => round)];
          if (this.#excess(shown, line.round) < 0) ticked.push(line);
        }
        pad.answer(ticked);
      } else {
        const [conflict] = conflicts;
        const excess = (version: Round) => this.#excess(pad.reading.match.rounds, version);
        // A round that was played as it is listed stays so, even if the other version is a missing round's score.
        const isMarkTrue =
          conflict.about === 'late mark' &&
          excess(conflict.versions[0]) > 0 &&
          excess(conflict.versions[1]) < 0;
        pad.settle(conflict, isMarkTrue ? 1 : 0);
      }
    }
  }

  #chance = (chance: number) => this.random() < chance;
  #between = (least: number, most: number) => least + (most - least) * this.random();
  #any = <T>(items: T[]) => items[Math.floor(this.random() * items.length)];
  #shuffled = <T>(items: T[]) =>
    items
      .map((item) => ({ item, place: this.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);

  /** People tell rounds apart by their scores. */
  #looksLike(one: Round, other: Round): boolean {
    return this.#scoreOf(one) === this.#scoreOf(other);
  }

  #scoreOf(round: Round): string {
    const { rules, setup } = this.game.blank;
    if (!this.#scores.has(round)) this.#scores.set(round, rules.points(round, setup).join());
    return this.#scores.get(round)!;
  }

  /** How many more times a score is listed than it was played. */
  #excess(shown: Round[], round: Round): number {
    const count = (rounds: Round[]) => rounds.filter((other) => this.#looksLike(other, round)).length;
    return count(shown) - count(this.played);
  }

  #after(delay: number, act: () => void): void {
    this.#agenda.push({ time: this.#time + delay, act });
  }

  /** Somebody picks up their phone, which has been asking for news if it is online. */
  #use(phone: Phone, delay: number, act: (pad: Pad) => void): void {
    this.#after(Math.max(0, delay - this.#between(0, POLL)), () => this.#exchange(phone));
    this.#after(delay, () => {
      this.#inHand = phone;
      act(phone.pad);
      this.#after(this.#between(0, SECOND), () => this.#exchange(phone));
    });
  }

  #exchange(phone: Phone): void {
    if (!phone.isOnline) return;
    this.#inHand = phone;
    this.#server = [...this.#server, ...missingFrom(this.#server, phone.pad.edits)];
    phone.pad.receive(this.#server);
  }

  #planRound(start: number, length: number): void {
    const round = this.game.play(this.random);
    const during = () => start + this.#between(0, length);
    for (const phone of this.phones) {
      for (const time of [during(), during()]) {
        this.#after(time, () => {
          phone.isOnline = !this.#chance(this.habits.offline);
          this.#exchange(phone);
        });
      }
      if (this.#chance(0.5)) this.#use(phone, during(), () => this.answer(phone));
      if (this.#chance(this.habits.slips)) this.#use(phone, during(), () => this.#catchUp(phone));
    }
    for (const [name, value] of this.game.marksOf(round))
      this.#use(this.#any(this.phones), during(), (pad) => pad.mark(name, value));

    this.#after(start + length, () => {
      this.played.push(round);
      const scorer = this.#any(this.phones);
      for (const phone of this.phones) {
        if (phone === scorer || this.#chance(this.habits.alsoEnters))
          this.#use(phone, this.#between(2, 60) * SECOND, () => this.#enter(phone, round));
      }
    });
  }

  /** Enters a round that the phone does not list, though another phone may have it. */
  #catchUp(phone: Phone): void {
    const shown = phone.pad.reading.lines.map(({ round }) => round);
    const missed = this.played.find((round) => this.#excess(shown, round) < 0);
    if (missed) this.#enter(phone, missed);
  }

  #enter(phone: Phone, round: Round): void {
    const { slips } = this.habits;
    const slot = phone.pad.reading.next;
    const wrong = this.#chance(slips) ? this.game.mistype(round, this.random) : undefined;
    const soonOrLate = () =>
      this.#chance(0.5) ? this.#between(3, 20) * SECOND : this.#between(1, 15) * MINUTE;
    this.#use(phone, this.#between(2, 15) * SECOND, (pad) => {
      pad.save(slot, wrong ?? this.game.asEntered(round, this.random));
      const change = pad.toUndo?.id;
      if (wrong) this.#use(phone, soonOrLate(), () => this.#mend(phone, round, wrong, change));
      // They forget that they have entered it, and enter it again before the next round is over.
      if (this.#chance(slips))
        this.#use(phone, this.#between(5, 100) * SECOND, () => this.#enter(phone, round));
      if (this.#chance(slips)) this.#use(phone, soonOrLate(), () => this.#deleteCopy(phone, round));
      if (this.#chance(slips))
        this.#use(phone, soonOrLate(), () => this.#loseByAccident(phone, soonOrLate()));
    });
  }

  #slotOf({ reading }: Pad, round: Round) {
    return this.#any(reading.played.filter((slot) => this.#looksLike(slot.round!, round)));
  }

  #deleteCopy({ pad }: Phone, round: Round): void {
    if (this.#excess(pad.reading.match.rounds, round) > 0) pad.remove(this.#slotOf(pad, round));
  }

  /** Puts right their own mistyped entry, and nothing else. A question on the screen is answered first. */
  #mend(phone: Phone, round: Round, wrong: Round, change?: string): void {
    const { pad } = phone;
    this.answer(phone);
    const isLacking = () => this.#excess(pad.reading.match.rounds, round) < 0;
    if (this.#excess(pad.reading.match.rounds, wrong) > 0) {
      const slot = this.#slotOf(pad, wrong);
      if (isLacking() && this.#chance(0.5)) pad.save(slot, round);
      else if (pad.toUndo?.id === change && this.#chance(0.5)) pad.undo();
      else pad.remove(slot);
    }
    if (isLacking()) pad.save(pad.reading.next, round);
  }

  /** Deletes a round by accident, or taps Undo. Later they take that back, or enter the round again. */
  #loseByAccident(phone: Phone, delay: number): void {
    const { pad } = phone;
    const { played } = pad.reading;
    const byUndo = pad.toUndo?.label.did === 'enter' && this.#chance(0.5);
    const slot = played.find(({ line }) => byUndo && pad.toUndo?.made.includes(line!.entry.id));
    const lost = slot ?? this.#any(played);
    if (!lost) return;
    const change = slot ? pad.toUndo?.id : pad.remove(lost);
    if (slot) pad.undo();
    this.#use(phone, delay, () => {
      const isLacking = () => this.#excess(pad.reading.match.rounds, lost.round!) < 0;
      if (isLacking() && this.#chance(0.7)) {
        if (!slot) pad.undo(change);
        else if (pad.toRedo?.id === change) pad.redo();
      }
      if (isLacking()) pad.save(pad.reading.next, lost.round!);
    });
  }
}
