import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import type { Match } from '../../../lib/pad/match';
import { setBinned } from '../../../lib/pad/saved';
import { allPads, BIN_DAYS, binnedPads, emptyOldFromBin, keepOnly } from '../pads';
import { loadPadRules } from '../rules';
import { TAKEN_OVER, TICHU_MATCHES } from '../samples/matches';
import { cardPoints, emptyStorage, enter, meet, phones, round } from '../samples/phones';
import { writeCsv } from './csv';
import { writeJson } from './json';
import { readFile } from './read';
import { importBeside, importInstead, importMatches } from './transfer';

const anotherPhone = () => void vi.stubGlobal('localStorage', emptyStorage());
const imported = async (text: string) => importMatches((await readFile(new Blob([text])))[0].matches);
const history = (pads = allPads()) => pads.map(({ match }) => cardPoints(match.rounds));
const withoutId = (matches: Match[]) => writeJson(matches.map((match) => ({ ...match, id: undefined })));

beforeAll(loadPadRules);
beforeEach(anotherPhone);
afterAll(() => vi.unstubAllGlobals().useRealTimers());

test.for([writeCsv, writeJson, withoutId])(
  'a match that was corrected after its export is here once',
  async (write) => {
    const [pad] = phones(1);
    enter(pad, 60);
    const file = write([pad.reading.match]);
    expect(await imported(file)).toEqual({ added: 0, differing: [] });
    pad.save(pad.reading.played[0], round(65));
    const { differing } = await imported(file);
    expect(history()).toEqual([[65]]);
    importInstead(differing);
    expect([history(), history(binnedPads())]).toEqual([[[60]], [[65]]]);
    keepOnly(pad.id, pad.reading.match);
    expect([history(), history(binnedPads())]).toEqual([[[65]], [[60]]]);
    importBeside(differing);
    expect(history().sort()).toEqual([[60], [65]]);
  },
);

test('a match keeps its identity under other names and another date', async () => {
  await imported(writeJson([TAKEN_OVER]));
  const setup = { players: ['', '', '', ''], target: 500 };
  const { added, differing } = await imported(writeCsv([{ ...TAKEN_OVER, started: 1e12, setup }]));
  expect([added, differing.length]).toEqual([0, 1]);
});

test('rows that were copied to make another match are another match', async () => {
  const copy = { ...TICHU_MATCHES[0], id: TAKEN_OVER.id };
  await imported(writeCsv([TAKEN_OVER, TAKEN_OVER, copy]));
  expect(new Set(allPads().map(({ match }) => match.id)).size).toBe(2);
  expect(allPads()).toHaveLength(2);
});

test('a seat that was taken over, and an open question, are in the imported pad', async () => {
  await imported(writeCsv([TAKEN_OVER]));
  expect(allPads()[0].match).toEqual(TAKEN_OVER);
});

test.for([writeCsv, writeJson])(
  'an export with a question open loses no version, and never the link',
  async (write) => {
    const [a, b] = phones(2);
    enter(a, 60);
    enter(b, 65);
    meet(a, b);
    const file = write([a.reading.match]);
    expect(file).not.toContain(a.id);
    anotherPhone();
    await imported(file);
    const [{ question, match }] = allPads();
    expect(cardPoints(question.map((line) => line.round)).sort()).toEqual([60, 65]);
    expect(match.rounds).toEqual(a.reading.match.rounds);
  },
);

test('the bin keeps a match for its stated days, whatever arrives for it meanwhile', () => {
  const [pad] = phones(1);
  setBinned(pad.id, true);
  enter(pad, 60);
  const left = [BIN_DAYS - 1, 2].map((days) => {
    vi.setSystemTime(Date.now() + days * 24 * 3600_000);
    emptyOldFromBin();
    return [history(), history(binnedPads())];
  });
  expect(left).toEqual([
    [[], [[60]]],
    [[], []],
  ]);
});
