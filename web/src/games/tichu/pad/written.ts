// Tichu's scores and calls as a club's own sheet has them.

import type { WrittenScores } from '../../../lib/pad/match';
import { sum, tidy } from '../../../lib/values';
import {
  CARD_POINTS,
  DOUBLE_WIN,
  doubleWinOf,
  fixedRoundsOf,
  GRAND_STAKE,
  targetOf,
  TICHU_STAKE,
} from './scoring';

const CALL =
  /(gt|grand(?: tichu)?|g|라지(?: ?티츄)?|라티)|(lt|st|tichu|t|small(?: tichu)?|스몰(?: ?티츄)?|스티|티츄)/
    .source;
const OUTCOME = /\s*(?:(\+|ok|made|won|성공|o)|(-|−|fail(?:ed)?|lost|실패|x))?/.source;
const ONE_TWO = /1[/-]2|원투/;
const CALLS = new RegExp(`(?:${CALL})${OUTCOME}`, 'g');

function callPoints(text: string): number {
  return sum(
    [...tidy(text).matchAll(CALLS)].map(
      ([, grand, , , lost]) => (grand ? GRAND_STAKE : TICHU_STAKE) * (lost ? -1 : 1),
    ),
  );
}

const isCards = (scores: number[]) =>
  sum(scores) === CARD_POINTS.all
    ? Math.min(...scores) >= CARD_POINTS.least
    : sum(scores) === DOUBLE_WIN && scores.includes(0);

export const WRITTEN: WrittenScores = {
  isLikely: (scores) =>
    scores.length === 2 && scores[0] % CARD_POINTS.step === 0 && sum(scores) % CARD_POINTS.all === 0,
  isFinal(scores, setup) {
    const past = Math.max(...scores) - targetOf(setup);
    // After a tie at the target, there is one more round.
    const most = 2 * (doubleWinOf(setup) + GRAND_STAKE);
    return fixedRoundsOf(setup) > 0 || (scores[0] !== scores[1] && past >= 0 && past < most);
  },
  isRound: (scores) =>
    scores.every((score) => Math.abs(score) <= DOUBLE_WIN + GRAND_STAKE + CARD_POINTS.step * 5),
  isCall: (text) =>
    !tidy(text)
      .replace(CALLS, '')
      .replace(ONE_TWO, '')
      .replace(/[\s,;&]/g, '') && text.length > 1,

  withCalls(scores, calls) {
    if (calls.length !== scores.length) return scores;
    const cards = scores.some(Boolean) ? scores : calls.map((text) => (ONE_TWO.test(text) ? DOUBLE_WIN : 0));
    const points = calls.map(callPoints);
    // The scores include the calls if what is left without them is a round's card points.
    const areIncluded = isCards(cards.map((score, team) => score - points[team]));
    return isCards(cards) && !areIncluded ? cards.map((score, team) => score + points[team]) : cards;
  },
};
