// Clubs for tests and benchmarks, made as the pages make them.

import type { Edit } from '../../../lib/pad/log';
import { editsFor, type Write } from '../log/edits';
import { readClub, type ClubReading } from '../log/reading';

export const idsOf = (count: number) => Array.from({ length: count }, (_, index) => `m${index}`);

export class Log {
  edits: Edit[] = [];
  #reading?: ClubReading;

  constructor(members = 0) {
    this.write(['club', { id: 'c'.repeat(24), name: 'Thursdays', options: {}, notes: '' }]);
    this.write(...idsOf(members).map((id): Write => [`member:${id}`, { name: id.toUpperCase() }]));
  }

  /** One change, a millisecond after the last. */
  write(...writes: Write[]): Edit[] {
    const at = (this.edits.at(-1)?.at ?? 0) + 1;
    const edits = editsFor(writes, []).map((edit) => ({ ...edit, at }));
    this.edits = [...this.edits, ...edits];
    this.#reading = undefined;
    return edits;
  }

  get reading(): ClubReading {
    return (this.#reading ??= readClub(this.edits) as ClubReading);
  }
}
