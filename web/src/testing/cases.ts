// Reads the case files that the Python tests run too.
import { readFileSync } from 'node:fs';
import { Refused } from '../lib/refused';

export const CASES = new URL('../../../tests/cases/', import.meta.url);

export function casesIn(file: URL, field: string) {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line)).filter(({ ask }) => field in ask);
}

export const codeOf = (result: unknown) => (result instanceof Refused ? result.code : undefined);
