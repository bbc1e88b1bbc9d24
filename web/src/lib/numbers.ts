/** With a real minus sign. */
export function numeral(points: number): string {
  return String(points).replace('-', '−');
}

/** With a plus or a minus sign, unless it is zero. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : numeral(points);
}
