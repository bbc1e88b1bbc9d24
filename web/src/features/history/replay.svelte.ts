import { api } from '../../lib/api';
import type { Driver, Player } from '../../lib/table/driver';
import { seatsIn } from '../../lib/table/lineup';
import { seatFace, seatName } from '../../lib/table/names';
import type { Replay } from '../../lib/wire';

/** One round as one seat saw it. The server chooses what is left out. */
export function fetchRound(id: string, round?: number, seat?: number): Promise<Replay> {
  const given = Object.entries({ round, seat }).filter(([, value]) => value !== undefined);
  return api(`/tables/${id}/replay?${given.map((pair) => pair.join('=')).join('&')}`, { resume: true });
}

/** Drives a table screen through a finished game, a move at a time. */
export class Replayer implements Driver {
  #replay: Replay;
  /** The step was reached by going one forward, so its events have just happened. */
  #position: { index: number; advanced: boolean };
  #requests = 0;

  /** Starts at the first step with at least `seq` moves made. */
  constructor(replay: Replay, seq = 0) {
    const index = replay.steps.findIndex((step) => step.seq >= seq);
    this.#replay = $state.raw(replay);
    this.#position = $state.raw({ index: Math.max(0, index), advanced: false });
  }

  get replay(): Replay {
    return this.#replay;
  }

  get lineup(): Replay['table'] {
    return this.#replay.table;
  }

  get index(): number {
    return this.#position.index;
  }

  get last(): number {
    return this.#replay.steps.length - 1;
  }

  get step() {
    return this.#replay.steps[this.index];
  }

  get atStart(): boolean {
    return this.index === 0 && this.#replay.round === 1;
  }

  get atEnd(): boolean {
    return this.index === this.last && this.#replay.round === this.#replay.rounds;
  }

  readonly frame = $derived.by(() => ({
    view: this.step.view,
    choices: null,
    events: this.#position.advanced ? this.step.events : [],
  }));

  readonly players: Player[] = $derived.by(() =>
    seatsIn(this.lineup, this.#replay.round).map((info, seat, seats) => ({
      name: seatName(info, seat, seats),
      bot: info.kind === 'bot',
      face: seatFace(info, seat),
      covered: this.step.stood_in_for === seat,
    })),
  );

  readonly byBot: number[] = $derived.by(() => {
    const events = this.#replay.steps.flatMap((step) => step.events.map((_, place) => ({ step, place })));
    return events.flatMap(({ step, place }, index) => (step.stood_in_for !== null && !place ? index : []));
  });

  async act(): Promise<{ code: string }> {
    return { code: 'game_over' };
  }

  jump(index: number): void {
    this.#requests += 1;
    this.#position = { index, advanced: index === this.index + 1 };
  }

  async forward(): Promise<void> {
    if (this.index < this.last) this.jump(this.index + 1);
    else if (!this.atEnd) await this.openRound(this.#replay.round + 1);
  }

  async backward(): Promise<void> {
    if (this.index > 0) this.jump(this.index - 1);
    else if (!this.atStart) await this.#open(this.#replay.round - 1, this.#replay.seat, Infinity);
  }

  openRound(round: number): Promise<void> {
    return this.#open(round, this.#replay.seat, 0);
  }

  /** The same moment, from another seat. */
  viewFrom(seat: number): Promise<void> {
    return this.#open(this.#replay.round, seat, this.index);
  }

  async #open(round: number, seat: number, index: number): Promise<void> {
    const request = ++this.#requests;
    const replay = await fetchRound(this.#replay.table.id, round, seat);
    if (request !== this.#requests) return;
    this.#replay = replay;
    this.#position = { index: Math.min(index, this.last), advanced: false };
  }
}
