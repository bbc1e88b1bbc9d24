// Reads a sheet as the preview does, for tests.

import { tidy } from '../../../lib/values';
import type { Result } from '../log/records';
import type { Layout } from '../sheets/layout';
import { firstChoice, rowOf, understand } from '../sheets/matches';
import type { Aliases } from '../sheets/names';
import { sheetsIn } from '../sheets/sheet';

export const line = ({ game, day, sides, scores }: Result) =>
  [game, day, ...sides.map((names, side) => `${names.join('+')} ${scores[side]}`)]
    .filter(Boolean)
    .join(' | ');

/** `answers` are the organiser's, and `members` the club's. */
export async function read(
  content: BlobPart,
  answers: Partial<Layout> = {},
  aliases: Aliases = {},
  members: string[] = [],
) {
  const { sheet, layout } = firstChoice(await sheetsIn(new Blob([content])), members.map(tidy));
  const { matches, leftOut, waiting, doubts } = understand(sheet, { ...layout, ...answers }, aliases);
  return {
    isAsking: doubts.length + waiting.length > 0,
    matches,
    lines: matches.map(line),
    leftOut: leftOut.map((why) => `${rowOf(why)} ${why.code}`),
    doubts: doubts.map(({ code }) => code),
    unsure: layout.unsure.map((column) => layout.headings[column]),
  };
}
