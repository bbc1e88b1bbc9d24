/** The room above a row for lifted cards, and below it for marks and counts. */
export const ABOVE = 14;
export const BELOW = 17;
/** The room at the left for the mark of the line's front. */
export const FRONT = 30;

const CARD_RATIO = 1.4;
/** A card is no wider than one in the hand: this much on a phone, and up to this much on a wide screen. */
const WIDEST_ON_PHONE = 66;
const WIDEST = 104;
/** As parts of a card's width: the least that shows its number and shape, and the most that looks like a line. */
const TIGHTEST_STEP = 0.6;
const LOOSEST_STEP = 1.08;
/** One more row is harder to count along, so it must make the cards this much larger. */
const WORTH_A_ROW = 1.25;
const MOST_ROWS = 4;

export interface LineLayout {
  cardWidth: number;
  /** From one card's left edge to the next one's. */
  step: number;
  perRow: number;
  /** The top left corner of each place, front first. */
  places: { x: number; y: number }[];
}

function cardWidthFor(count: number, rows: number, width: number, height: number): number {
  const byWidth = (width - FRONT) / (1 + (Math.ceil(count / rows) - 1) * TIGHTEST_STEP);
  const byHeight = (height / rows - ABOVE - BELOW) / CARD_RATIO;
  const widest = Math.min(WIDEST, Math.max(WIDEST_ON_PHONE, width / 8));
  return Math.max(1, Math.floor(Math.min(widest, byWidth, byHeight)));
}

/** Lays out `count` places in a box, in rows that read like text, with the cards as large as they can be. */
export function layOutLine(count: number, width: number, height: number): LineLayout {
  let rows = 1;
  for (let more = 2; more <= MOST_ROWS; more++) {
    const gain = cardWidthFor(count, more, width, height) / cardWidthFor(count, rows, width, height);
    if (gain >= WORTH_A_ROW) rows = more;
  }
  const cardWidth = cardWidthFor(count, rows, width, height);
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * LOOSEST_STEP, (width - FRONT - cardWidth) / Math.max(1, perRow - 1));
  const rowHeight = cardWidth * CARD_RATIO + ABOVE + BELOW;
  const left = (width + FRONT - cardWidth - step * (perRow - 1)) / 2;
  const top = (height - Math.ceil(count / perRow) * rowHeight) / 2 + ABOVE;
  const places = Array.from({ length: count }, (_, index) => ({
    x: left + (index % perRow) * step,
    y: top + Math.floor(index / perRow) * rowHeight,
  }));
  return { cardWidth, step, perRow, places };
}
