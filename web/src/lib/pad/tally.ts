/** What a player or a pair has done, in one match or in many. */
export interface Tally {
  /** Finished matches, or games in a series. */
  played: number;
  wins: number;
  rounds: number;
  /** Whatever else the game counts, by names of its own. */
  counts: Record<string, number>;
}

/** A column of the history's table, after the wins. */
export interface TallyColumn {
  /** A message id. */
  heading: string;
  cell(tally: Tally): { value: string; detail?: string };
}

export const percent = (part: number, whole: number) =>
  whole ? `${Math.round((100 * part) / whole)}%` : '–';
