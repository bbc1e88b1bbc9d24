// Where the lines of a match's chart go, for the page and for the picture.

import { standingOf, type Match } from '../../lib/pad/match';

/** Each side's line has a dash of its own as well as a colour. */
export const LINES = [
  { colour: '--us', dash: [] },
  { colour: '--them', dash: [9, 6] },
  { colour: '--focus', dash: [1, 6] },
  { colour: '--accent-text', dash: [14, 6, 1, 6] },
  { colour: '--text', dash: [4, 6] },
  { colour: '--muted', dash: [20, 6] },
];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Plot {
  /** Each side's corners, as x and y. */
  lines: [number, number][][];
  levels: { value: number; y: number }[];
  rounds: { number: number; x: number }[];
}

/** A round step, of 1, 2 or 5 times a power of ten, that covers `span` in about `steps`. */
function roundStep(span: number, steps: number): number {
  const rough = Math.max(1, span / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

export const plot = (match: Match, box: Box) => plotOf(standingOf(match).running, box);

/** `running` has each line's value at the start and after every step. */
export function plotOf(running: number[][], box: Box): Plot {
  const [lowest, highest] = [Math.min(...running.flat()), Math.max(running[0][0] + 1, ...running.flat())];
  const step = roundStep(highest - lowest, 4);
  const [from, to] = [Math.floor(lowest / step), Math.ceil(highest / step)];
  const count = Math.max(1, running.length - 1);
  const x = (round: number) => box.left + ((box.right - box.left) * round) / count;
  const y = (value: number) => box.bottom - ((box.bottom - box.top) * (value / step - from)) / (to - from);
  const values = Array.from({ length: to - from + 1 }, (_, index) => (from + index) * step);
  const numbers = [...running.keys()].filter((round) => round && round % roundStep(count, 10) === 0);
  return {
    lines: running[0].map((_, side) => running.map((totals, round) => [x(round), y(totals[side])])),
    levels: values.map((value) => ({ value, y: y(value) })),
    rounds: numbers.map((number) => ({ number, x: x(number) })),
  };
}
