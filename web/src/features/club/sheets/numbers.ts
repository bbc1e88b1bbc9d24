// Scores as clubs write them.

import { tidy, wholeNumber } from '../../../lib/values';

/** NaN if it is no whole number. */
export const scoreIn = (text: string) =>
  wholeNumber(text.replace(/\s*(점|pts?\.?|points)$/i, '').replace(/^(\d+)-$/, '-$1'));

/** Both scores of `1000:780`, `1000 - -115` or `1000 대 780`. Undefined for anything else. */
export function bothScoresIn(text: string): number[] | undefined {
  const scores = tidy(text)
    .match(/^(.+?)\s*(?:[:/–-]|대|vs)\s*(.+)$/)
    ?.slice(1)
    .map(scoreIn);
  return scores?.some(Number.isNaN) ? undefined : scores;
}

/** A dash or an x stands for somebody who did not play. */
export const isAbsent = (text: string) => /^([-–—x.]|n\/?a|불참|결석)?$/i.test(text);
