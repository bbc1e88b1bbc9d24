import type { Suit } from './notation';

/** Each suit has a shape of its own, on a 100 by 100 grid, filled by the even-odd rule. */
export const SUIT_SHAPES: Record<Suit, string> = {
  r: 'M46 7q4-7 8 0l12 24 27 4q8 2 2 8L76 62l4 27q1 8-6 4L50 81 26 93q-7 4-6-4l4-27L5 43q-6-6 2-8l27-4z',
  g: 'M50 4a46 46 0 100 92 46 46 0 000-92zM50 29l21 21-21 21-21-21z',
  b: 'M50 0q6 19 27 22l-3 8H62v6q10 9 26 9l-4 9H67v6q13 10 32 10l-5 10H74v18H57V85a7 7 0 00-14 0v13H26V80H6L1 70q19 0 32-10v-6H16l-4-9q16 0 26-9v-6H26l-3-8Q44 19 50 0z',
  s: 'M96 4l-4 26-38 36 10 10q-4 9-12 8l-13-13-14 14a11 11 0 11-10-10l14-14-13-13q-1-8 8-12l10 10L70 8z',
};
