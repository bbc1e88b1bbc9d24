import type { Player, Pointed } from '../../../lib/table/driver';
import { playedMost, playedName } from '../../../lib/table/lineup';
import { listOf, t } from '../../../lib/words.svelte';
import type { TichuDriver } from './types';

/** Where the other three sit. Play runs counter-clockwise, so the next seat is on the right. */
export const PLACES = ['right', 'across', 'left'] as const;
export type Place = (typeof PLACES)[number] | 'near';

/** The table as it looks from one seat. A spectator looks on from behind seat 0. */
export class Seating {
  readonly #props: () => { driver: TichuDriver; pointed?: Pointed };

  constructor(props: () => { driver: TichuDriver; pointed?: Pointed }) {
    this.#props = props;
  }

  get driver() {
    return this.#props().driver;
  }

  get view() {
    return this.driver.frame.view;
  }

  get choices() {
    return this.driver.frame.choices;
  }

  get near(): number {
    return this.view.seat ?? 0;
  }

  /** Whether the table waits for the player who holds this screen. */
  get myTurn(): boolean {
    return this.choices !== null && this.view.waiting.includes(this.near) && !this.driver.alone?.passing;
  }

  get ended(): boolean {
    return this.view.phase === 'over' || (this.driver.ended ?? false);
  }

  /** The near team first. */
  get teams(): [number, number] {
    return [this.near % 2, (this.near + 1) % 2];
  }

  seatAt(place: Place): number {
    return place === 'near' ? this.near : (this.near + 1 + PLACES.indexOf(place)) % 4;
  }

  player(seat: number): Player {
    return this.driver.players[seat];
  }

  side(seat: number): 'us' | 'them' {
    return seat % 2 === this.near % 2 ? 'us' : 'them';
  }

  /** A name for use in a sentence. */
  name(seat: number): string {
    return (this.choices || this.driver.isExample) && seat === this.near
      ? t('tichu-you')
      : this.player(seat).name;
  }

  /** As `name`, of whoever played the seat in a round that is over, or else in any. */
  nameIn(seat: number, round?: number): string {
    const { lineup } = this.driver;
    const holder = this.choices && seat === this.near ? t('tichu-you') : undefined;
    return lineup ? playedName(lineup, seat, { round, holder }) : this.name(seat);
  }

  /** Whether the match's result is that of the player who holds this screen. */
  get hasPlayed(): boolean {
    const { lineup } = this.driver;
    return !!this.choices && (!lineup || playedMost(lineup, this.near));
  }

  teamName(team: number, round?: number): string {
    if (this.choices) return t(`tichu-${this.side(team)}`);
    return [team, team + 2]
      .map((seat) => (round ? this.nameIn(seat, round) : this.player(seat).name))
      .join(' · ');
  }

  names(seats: number[]): string {
    return listOf(seats.map((seat) => this.name(seat)));
  }

  pointsAtCard(card: string): boolean {
    return this.#props().pointed?.cards?.includes(card) ?? false;
  }

  /** The card that a hint would give this seat. */
  giftFor(seat: number): string | undefined {
    return this.#props().pointed?.gifts?.[seat];
  }

  get showsPoints(): boolean {
    return !this.driver.untaught?.includes('points');
  }

  /** The props that name a button for tests, and light it up for a lesson or a hint. */
  button(id: string) {
    return { 'data-testid': id, pointed: this.#props().pointed?.buttons?.includes(id) ?? false };
  }
}
