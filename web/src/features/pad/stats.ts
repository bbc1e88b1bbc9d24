// The history's figures. They are worked out from the matches each time, so a deleted round leaves no trace.

import { standingOf, type Match } from '../../lib/pad/match';
import { score, type ParadeRound } from '../../games/parade/pad/scoring';
import { GRAND_STAKE, TEAMS, TICHU_STAKE, type TichuRound } from '../../games/tichu/pad/scoring';
import { tidy } from '../../lib/pad/values';

export interface Calls {
  called: number;
  made: number;
}

/** A player's or a pair's figures. */
export interface Tally {
  names: string[];
  /** Finished Tichu matches, or Parade games. */
  played: number;
  wins: number;
  rounds: number;
  points: number;
  tichu: Calls;
  grand: Calls;
}

class Tallies {
  #byNames = new Map<string, Tally>();

  /** Names match whatever their case and order. Undefined if a player gave none. */
  of(names: string[]): Tally | undefined {
    if (names.includes('')) return undefined;
    const key = names.map(tidy).sort().join('\n');
    const calls = { tichu: { called: 0, made: 0 }, grand: { called: 0, made: 0 } };
    if (!this.#byNames.has(key))
      this.#byNames.set(key, { names, played: 0, wins: 0, rounds: 0, points: 0, ...calls });
    return this.#byNames.get(key);
  }

  ranked(): Tally[] {
    const tallies = [...this.#byNames.values()].filter((tally) => tally.rounds);
    return tallies.sort((a, b) => b.wins - a.wins || a.played - b.played || b.rounds - a.rounds);
  }
}

function addCalls(calls: Calls, stake: number, seats: number[], round: TichuRound): void {
  const callers = seats.filter((seat) => round.calls[seat] === stake);
  calls.called += callers.length;
  calls.made += callers.filter((seat) => seat === round.first).length;
}

function addTichu(tallies: Tallies, match: Match<TichuRound>, groups: number[][]): void {
  const { winners, totals } = standingOf(match);
  for (const seats of groups) {
    const tally = tallies.of(seats.map((seat) => match.setup.players[seat]));
    if (!tally) continue;
    const team = seats[0] % 2;
    if (winners.length) tally.played += 1;
    if (winners.includes(team)) tally.wins += 1;
    tally.rounds += match.rounds.length;
    tally.points += totals[team];
    for (const round of match.rounds) {
      addCalls(tally.tichu, TICHU_STAKE, seats, round);
      addCalls(tally.grand, GRAND_STAKE, seats, round);
    }
  }
}

function addParade(tallies: Tallies, { setup, rounds }: Match<ParadeRound>): void {
  for (const { totals, places } of rounds.map((round) => score(round, setup.two_player_lead))) {
    for (const [seat, name] of setup.players.entries()) {
      const tally = tallies.of([name]);
      if (!tally) continue;
      tally.played += 1;
      tally.rounds += 1;
      tally.points += totals[seat];
      if (places[seat] === 1) tally.wins += 1;
    }
  }
}

/** The figures for matches of one game, the most wins first. */
export function statistics(matches: Match[]): { players: Tally[]; pairs: Tally[] } {
  const [players, pairs] = [new Tallies(), new Tallies()];
  for (const match of matches) {
    if (match.game === 'parade') {
      addParade(players, match as Match<ParadeRound>);
    } else {
      addTichu(
        players,
        match as Match<TichuRound>,
        TEAMS.flat().map((seat) => [seat]),
      );
      addTichu(pairs, match as Match<TichuRound>, TEAMS);
    }
  }
  return { players: players.ranked(), pairs: pairs.ranked() };
}

/** The names in these matches, each once, in the order met. */
export function namesIn(matches: Match[]): string[] {
  const names = matches.flatMap((match) =>
    standingOf(match)
      .sides.flat()
      .map((seat) => match.setup.players[seat]),
  );
  const keys = names.map(tidy);
  return names.filter((name, index) => name && keys.indexOf(keys[index]) === index);
}
