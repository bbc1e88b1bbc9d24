import { timesOf } from '../../../lib/import/dates';
import { badValue, Refused } from '../../../lib/refused';
import { isBlank } from '../../../lib/values';

/** With its `T` and `Z`, spreadsheets leave it as text. */
export function writeDate(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

/** A blank one is now. Throws `Refused`. */
export function readDate(name: string, value: unknown): number {
  if (isBlank(value)) return Date.now();
  const times = timesOf(String(value));
  if (times.length > 1) throw new Refused('pad_unclear_date', { value: String(value) });
  if (!times.length) throw badValue(name, value);
  return times[0];
}
