// Clubs for tests and benchmarks, made as the pages make them.

import type { Edit } from '../../../lib/log/edits';
import { editsFor, type Write } from '../log/edits';
import { readClub, type ClubReading } from '../log/reading';
import { versionsIn } from '../log/versions';
import { tableResult } from '../results/entering';

export const idsOf = (count: number) => Array.from({ length: count }, (_, index) => `m${index}`);

export class Log {
  edits: Edit[] = [];
  #reading?: ClubReading;

  constructor(members = 0) {
    this.write(['club', { id: 'c'.repeat(24), name: 'Thursdays', options: {}, notes: '' }]);
    this.write(...idsOf(members).map((id): Write => [`member:${id}`, { name: id.toUpperCase() }]));
  }

  /** One change. */
  write(...writes: Write[]): Edit[] {
    const edits = editsFor(writes, this.#reading ?? { versions: versionsIn(this.edits) });
    this.edits = [...this.edits, ...edits];
    this.#reading = undefined;
    return edits;
  }

  /** The organiser's final score for a table. */
  score(table: string, scores: number[]): Write {
    return tableResult(this.reading.tables.get(table)!, { scores });
  }

  get reading(): ClubReading {
    return (this.#reading ??= readClub(this.edits) as ClubReading);
  }
}
