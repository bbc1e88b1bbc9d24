import { expect, test } from 'vitest';
import { layOutLine } from './line-layout';

const BOXES = [
  [344, 190],
  [374, 330],
  [724, 100],
  [1380, 230],
];

test.each(BOXES)('every length of line stays inside a box of %i by %i', (width, height) => {
  for (let count = 1; count <= 40; count++) {
    const { places, cardWidth } = layOutLine(count, width, height);
    expect(places).toHaveLength(count);
    for (const { x, y } of places) {
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(x + cardWidth).toBeLessThanOrEqual(width + 0.01);
      expect(y + cardWidth * 1.4).toBeLessThanOrEqual(height);
    }
  }
});

test.each(BOXES)('20 cards and the free place stay readable in %i by %i', (width, height) => {
  const { cardWidth, step } = layOutLine(21, width, height);
  expect(cardWidth).toBeGreaterThanOrEqual(44);
  expect(step).toBeGreaterThanOrEqual(cardWidth / 2);
});
