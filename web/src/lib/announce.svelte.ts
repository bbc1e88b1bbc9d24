const LINES_KEPT = 8;

let lines = $state.raw<{ number: number; text: string }[]>([]);

/** The number of the latest line. */
export function lastAnnounced(): number {
  return lines.at(-1)?.number ?? 0;
}

/** Has a screen reader say a sentence, whether or not a sheet is open. */
export function announce(text: string): void {
  lines = [...lines, { number: lastAnnounced() + 1, text }].slice(-LINES_KEPT);
}

export function announcedAfter(number: number) {
  return lines.filter((line) => line.number > number);
}
