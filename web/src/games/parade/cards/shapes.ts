import type { Colour } from './notation';

/** Each colour has a shape of its own, on a 100 by 100 grid, filled by the even-odd rule. */
export const COLOUR_SHAPES: Record<Colour, string> = {
  k: 'M52 4a46 46 0 1043 58C64 76 34 42 52 4z',
  p: 'M46 4q4-5 8 0l37 42q3 4 0 8L54 96q-4 5-8 0L9 54q-3-4 0-8z',
  y: 'M50 0l11 17 18-7 0 20 19 5-13 15 13 15-19 5 0 20-18-7-11 17-11-17-18 7 0-20-19-5 13-15L2 35l19-5 0-20 18 7z',
  r: 'M50 94C22 74 4 56 4 34 4 6 38 0 50 26 62 0 96 6 96 34c0 22-18 40-46 60z',
  g: 'M44 9q6-9 12 0l41 73q4 10-6 10H9Q-1 92 3 82z',
  b: 'M50 1c14 22 36 40 36 62a36 35 0 01-72 0C14 41 36 23 50 1z',
};
