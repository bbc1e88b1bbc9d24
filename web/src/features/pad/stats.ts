// The history's figures. They are worked out from the matches each time, so a deleted round leaves no trace.
import { sidesOf } from '../../lib/declaration';
import { tableAt, type Match } from '../../lib/pad/match';
import type { Tally } from '../../lib/pad/tally';
import { groupBy, tidy } from '../../lib/values';

/** A player's or a pair's figures. */
export interface NamedTally extends Tally {
  names: string[];
}

function add(total: Tally, more: Tally): void {
  total.played += more.played;
  total.wins += more.wins;
  total.rounds += more.rounds;
  for (const [name, count] of Object.entries(more.counts))
    total.counts[name] = (total.counts[name] ?? 0) + count;
}

/** The lowest share of wins that the record makes likely (Wilson's bound): 8 of 10 is above both 1 of 1 and 9 of 30. */
function merit({ wins, played }: Tally): number {
  if (!played) return -1;
  return (wins + 0.5 - Math.sqrt((wins * (played - wins)) / played + 0.25)) / (played + 1);
}

/** Names match whatever their case and order. Seats without a name are left out. */
function ranked(matches: Match[], groupsIn: (match: Match) => number[][]): NamedTally[] {
  const byNames = new Map<string, NamedTally>();
  for (const match of matches) {
    for (const seats of groupsIn(match)) {
      const namesAt = (index: number) => seats.map((seat) => tableAt(match, index).setup.players[seat]);
      const keyAt = (index: number) => namesAt(index).map(tidy).sort().join('\n');
      for (const [key, own] of groupBy([...match.rounds.keys()], keyAt)) {
        const names = namesAt(own[0]);
        if (names.includes('')) continue;
        const total = byNames.get(key) ?? { names, played: 0, wins: 0, rounds: 0, counts: {} };
        add(total, match.rules.tally(match, seats, own));
        byNames.set(key, total);
      }
    }
  }
  const tallies = [...byNames.values()];
  return tallies.sort((a, b) => merit(b) - merit(a) || b.wins - a.wins || b.rounds - a.rounds);
}

const sidesIn = ({ rules, setup }: Match) => sidesOf(rules, setup.players.length);

/** The figures for matches of one game, the best record first. */
export function statistics(matches: Match[]): { players: NamedTally[]; pairs: NamedTally[] } {
  return {
    players: ranked(matches, (match) =>
      sidesIn(match)
        .flat()
        .map((seat) => [seat]),
    ),
    pairs: ranked(matches, (match) => (match.rules.teams ? sidesIn(match) : [])),
  };
}

/** The names in these matches, each once, in the order met. */
export function namesIn(matches: Match[]): string[] {
  const names = matches.flatMap((match) =>
    sidesIn(match)
      .flat()
      .map((seat) => match.setup.players[seat]),
  );
  const keys = names.map(tidy);
  return names.filter((name, index) => name && keys.indexOf(keys[index]) === index);
}
