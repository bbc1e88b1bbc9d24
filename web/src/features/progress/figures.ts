// What the saved games add up to.
import type { GameSpec } from '../../lib/game';
import { roundsIn, type GameRound, type SavedGame } from './saved';
import { allPuzzles } from './schedule';

const MOST_BARS = 24;
/** How many rounds count as lately. */
export const LATELY = 20;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;

function grouped<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

export function sideOf({ teams }: Pick<GameSpec, 'teams'>, seat: number): number {
  return teams ? seat % teams : seat;
}

/** By how many points the player's side beat the average of the others. */
export function edgeIn(spec: GameSpec, { points, of }: GameRound): number {
  const side = sideOf(spec, of.seat);
  const lead = points[side] - mean(points.filter((_, other) => other !== side));
  return spec.bestScore === 'lowest' ? -lead : lead;
}

/** The opponents' level, `mixed` for any other bots, or `people` if anybody else sat at the table. */
function companyIn(spec: GameSpec, { levels, seat }: SavedGame): string {
  if (levels.some((level, other) => !level && other !== seat)) return 'people';
  const [level, ...more] = new Set(levels.filter((_, other) => sideOf(spec, other) !== sideOf(spec, seat)));
  return (!more.length && spec.levels.find((known) => known === level)) || 'mixed';
}

export function resultsByCompany(spec: GameSpec, games: SavedGame[]) {
  const order: string[] = [...spec.levels, 'mixed', 'people'];
  const played = games.filter(({ rounds }) => rounds.length);
  return grouped(played, (game) => companyIn(spec, game))
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([company, own]) => ({
      company,
      finished: own.filter(({ outcome }) => outcome).length,
      won: own.filter(({ outcome }) => outcome === 'won').length,
      rounds: roundsIn(own).length,
      edge: mean(roundsIn(own).map((round) => edgeIn(spec, round))),
    }));
}

export function callsIn(games: SavedGame[]) {
  const calls = roundsIn(games).flatMap(({ call }) => call ?? []);
  return grouped(calls, ({ kind }) => kind)
    .map(([kind, own]) => ({ kind, made: own.length, won: own.filter(({ won }) => won).length }))
    .sort((a, b) => b.made - a.made);
}

/** A figure of the reviewed rounds: lately, before that, and in runs of equal length up to the latest round. */
export function trendIn(games: SavedGame[], figure: 'lost' | 'accuracy') {
  const rounds = roundsIn(games).flatMap(({ review, of }) =>
    review?.[figure] === undefined ? [] : { value: review[figure], at: of.updated },
  );
  const average = (some: typeof rounds) => mean(some.map(({ value }) => value));
  const run = Math.ceil(rounds.length / MOST_BARS);
  const bars = [];
  for (let end = rounds.length; end > 0 && end >= run; end -= run) {
    bars.unshift({ value: average(rounds.slice(end - run, end)), at: rounds[end - 1].at });
  }
  const before = rounds.length >= 2 * LATELY ? average(rounds.slice(-2 * LATELY, -LATELY)) : undefined;
  return {
    count: Math.min(LATELY, rounds.length),
    lately: average(rounds.slice(-LATELY)),
    before,
    run,
    bars,
  };
}

/** The kinds of mistake, the most frequent first. */
export function kindsIn(games: SavedGame[]) {
  const mistakes = allPuzzles(games).flatMap(({ mistake }) => (mistake.kind ? mistake : []));
  return grouped(mistakes, ({ kind }) => String(kind))
    .map(([kind, own]) => ({ kind, times: own.length, lost: sum(own.map(({ loss }) => loss)) }))
    .sort((a, b) => b.times - a.times || b.lost - a.lost);
}
