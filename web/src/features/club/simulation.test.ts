// `CLUB_RUNS=10000 npx vitest run club/simulation` runs the full number, and prints what happened in them.

import { expect, test, vi } from 'vitest';
import { seeded } from '../../testing/seeded';
import { lineOf, Night } from './samples/nights';
import { newPhones } from './samples/phones';

const RUNS = Number(process.env.CLUB_RUNS ?? 40);
const FIRST = Number(process.env.CLUB_SEED ?? 0);

async function run(seed: number): Promise<Night> {
  const random = (Math.random = seeded(seed));
  vi.stubGlobal('crypto', { getRandomValues: (bytes: Uint8Array) => bytes.map(() => 256 * random()) });
  const night = new Night(await newPhones(6), random);
  const { phones, played, faults } = night;
  try {
    await night.play();
    await night.settle();
  } catch (error) {
    faults.push(String((error as Error).stack));
    return night;
  }
  const truth = [...played.values()].map(lineOf).sort().join('\n');
  for (const [index, { club }] of phones.entries()) {
    const listed = [...club.reading.results.values()].map(lineOf).sort().join('\n');
    if (listed !== truth) faults.push(`phone ${index} lists\n${listed}\nand not\n${truth}`);
    if (index < 2 && !club.isOrganiser) faults.push(`organiser ${index} is shut out`);
    if (club.questions.length) faults.push(`phone ${index} still asks ${JSON.stringify(club.questions)}`);
  }
  return night;
}

test(
  'every phone ends with each match once and rightly scored, and no organiser is shut out',
  { timeout: 0 },
  async () => {
    const [totals, failed]: [Record<string, number>, number[]] = [{}, []];
    for (let seed = FIRST; seed < FIRST + RUNS; seed++) {
      const { counts, faults, played } = await run(seed);
      for (const [what, count] of Object.entries({ matches: played.size, ...counts }))
        totals[what] = (totals[what] ?? 0) + count;
      if (faults.length) failed.push(seed);
      if (faults.length) console.log(`Seed ${seed}: ${faults[0]}`);
    }
    if (process.env.CLUB_RUNS) console.log({ runs: RUNS, failed: failed.length, ...totals });
    expect(failed).toEqual([]);
    expect(totals.matches).toBeGreaterThan(3 * RUNS);
  },
);
