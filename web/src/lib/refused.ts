import type { Params, Refusal } from './words.svelte';

/** Where in a file the trouble is: a spreadsheet's row, or a match of a JSON file and perhaps its round. */
export type Place = { row: number } | { match: number; round?: number };

/** Input that a pad cannot take. The catalogues have its sentence under `refusal-CODE`. */
export class Refused extends Error implements Refusal {
  place?: Place;

  constructor(
    readonly code: string,
    readonly params: Params = {},
  ) {
    super(code);
  }
}

/** Runs `read`, and notes the place on its refusal unless a narrower one is there already. */
export function at<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refused) error.place ??= place;
    throw error;
  }
}

/** What `read` returns, or the refusal that it throws. */
export function attempt<T>(read: () => T): T | Refused {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/** A value that is missing or of the wrong kind, quoted briefly. */
export function badValue(name: string, value: unknown): Refused {
  if (value === undefined || value === '') return new Refused('pad_missing', { name });
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return new Refused('pad_bad_value', { name, value: text.length > 40 ? `${text.slice(0, 40)}…` : text });
}
