// What a sheet's rows and columns mean. `suggest.ts` proposes it, and the organiser has the last word.

import type { Order } from '../../../lib/import/dates';

/**
 * The first `score` and `calls` are those of `team1`, or of the first `player`, and so on. `ranked` is the
 * winners' or the losers' score. `headed` has the scores of whoever its heading names.
 */
const OF_A_ROW = ['skip', 'day', 'game', 'match', 'round', 'winner'] as const;
export const ROLES = [...OF_A_ROW, 'team1', 'team2', 'player', 'score', 'ranked', 'headed', 'calls'] as const;
export type Role = (typeof ROLES)[number];

/** A row has a whole match, one round's points, or the totals after a round. */
export const ROW_KINDS = ['matches', 'rounds', 'running'] as const;

export interface Layout {
  game: string;
  /** The index of the first row after the headings. */
  start: number;
  headings: string[];
  roles: Role[];
  rows: (typeof ROW_KINDS)[number];
  /** Of day, month and year, and the year of dates that have none. */
  order?: Order;
  year?: number;
  /** The columns whose suggested roles are no more than a guess. */
  unsure: number[];
}

export const columnsWith = ({ roles }: Layout, ...wanted: Role[]) =>
  [...roles.keys()].filter((column) => wanted.includes(roles[column]));

/** One row for each player, or for each team. */
export const isOneSideARow = (layout: Layout) =>
  layout.roles.includes('player') && columnsWith(layout, 'score', 'ranked', 'headed').length === 1;
