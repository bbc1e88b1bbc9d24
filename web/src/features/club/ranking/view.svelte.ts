// The game and the dates that a club's standings, members and results are shown for.

import { GAMES } from '../../../games';
import { setting } from '../../../lib/setting.svelte';
import type { Club } from '../club.svelte';
import { resultsIn, type Period } from './standings';

/** `season` is a season's id, or `dates` for `from` and `to`. Anything else is all time. */
interface Chosen extends Period {
  game?: string;
  season?: string;
}

const chosen = setting<Record<string, Chosen>>('club-views', {});

export function choose(club: Club, more: Chosen): void {
  chosen.value = { ...chosen.value, [club.id]: { ...chosen.value[club.id], ...more } };
}

/** The game of teams, unless the club has played only another. */
function usualGame({ reading }: Club): string {
  return (
    GAMES.find((game) => [...reading.results.values()].some((result) => result.game === game)) ?? GAMES[0]
  );
}

export function viewOf(club: Club) {
  const { game: wanted = '', season: id, from, to } = chosen.value[club.id] ?? {};
  const game = GAMES.includes(wanted) ? wanted : usualGame(club);
  const season = club.reading.seasons.find((each) => each.id === id);
  const period: Period = season ?? (id === 'dates' ? { from, to } : {});
  return {
    game,
    period,
    season: season || id === 'dates' ? id : 'all',
    results: resultsIn(club.reading, game, period),
  };
}

export type View = ReturnType<typeof viewOf>;
