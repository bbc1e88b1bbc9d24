// A sheet that is written from known matches, in a random layout, is read rightly or asked about.

import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { loadPadRules } from '../../pad';
import { randomSheet, sameMatches } from '../samples/random-sheet';
import { read } from '../samples/sheets';

const SHEETS = Number(process.env.SHEETS ?? 600);

beforeAll(loadPadRules);

test('no match is offered wrongly, and most sheets need no question', { timeout: 0 }, async () => {
  const wrong: string[] = [];
  let asked = 0;
  for (let seed = 0; seed < SHEETS; seed++) {
    const { rows, delimiter, matches, known } = randomSheet(seed);
    const text = Papa.unparse(rows, { delimiter });
    const found = await read(text, {}, {}, known);
    if (found.isAsking) asked++;
    else if (!sameMatches(found.matches, matches))
      wrong.push([seed, text, ...found.lines, ...found.leftOut].join('\n'));
  }
  expect(wrong).toEqual([]);
  expect(asked).toBeLessThan(SHEETS / 2);
});
