/** For a progress bar: how much of each part has been shown, after `shown` steps of them all. */
export function sharesShown(lengths: number[], shown: number): number[] {
  let before = 0;
  return lengths.map((length) => {
    const share = (shown - before) / length;
    before += length;
    return Math.max(0, Math.min(1, share));
  });
}
