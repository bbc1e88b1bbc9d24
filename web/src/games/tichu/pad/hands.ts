// A round is scored by hands, whose teams alternate. With four or six players each seat has one.
// Three play four hands, counted from the dealer's: the dealer, the next player, the dummy and the other player.

import { seatName } from '../../../lib/pad/describe';
import type { Marks, Match, Table } from '../../../lib/pad/match';
import type { Setup } from '../../../lib/pad/setup';
import { t } from '../../../lib/words.svelte';

export const DUMMY = 2;

export const isThree = (setup: Setup) => setup.players.length === 3;
export const isSix = (setup: Setup) => setup.players.length === 6;

export const handsOf = (setup: Setup) => [...Array(isSix(setup) ? 6 : 4).keys()];
export const teamsOf = (setup: Setup) =>
  [0, 1].map((team) => handsOf(setup).filter((hand) => hand % 2 === team));

/** Who plays a hand. Only a round of three has a `dealer`. */
export function seatOf(hand: number, dealer: number | undefined): number {
  return dealer === undefined ? hand : (dealer + [0, 1, 0, 2][hand]) % 3;
}

/** The dummy passes on, unless the table has said who deals. */
export function nextDealer({ setup, rounds }: Match, marks: Marks): number | undefined {
  if (!isThree(setup)) return undefined;
  const last = rounds.at(-1) as { dealer: number } | undefined;
  return marks.dealer ?? (last ? (last.dealer + 1) % 3 : 0);
}

/** The table as its two teams, with a name for each hand. */
export function byHands(table: Table, dealer: number | undefined): Table {
  if (dealer === undefined) return table;
  const name = (hand: number) => (hand === DUMMY ? t('pad-dummy') : seatName(table, seatOf(hand, dealer)));
  return {
    rules: { ...table.rules, teams: 2 },
    setup: { ...table.setup, players: handsOf(table.setup).map(name) },
  };
}
