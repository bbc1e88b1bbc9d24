import { badValue, Refused } from '../../../lib/refused';
import { isBlank, tidy } from '../../../lib/values';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const CLOCK =
  /(?:t|\s)(오전|오후)?\s*(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(am|pm)?\s*(z|utc|gmt|[+-]\d\d:?\d\d)?$/;
/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_DAY = /^[3-7]\d{4}([.,]\d+)?$/;

/** With its `T` and `Z`, spreadsheets leave it as text. */
export function writeDate(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+/, '');
}

/** Year, month and day. */
function readDay(text: string): number[] {
  const numbers = (text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3').match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  const [a, b, c] = numbers;
  const year = (number: number) => (number < 100 ? 2000 + number : number);
  if (month && numbers.length === 2) return a > 31 ? [a, month, b] : [year(b), month, a];
  if (numbers.length !== 3) return [];
  if (a > 31) return numbers;
  if (c < 100 || (a <= 12 && b <= 12 && a !== b)) throw new Refused('pad_unclear_date', { value: text });
  return a > 12 ? [c, b, a] : [c, a, b];
}

function minutesEast(zone: string): number {
  const [, sign, hours, minutes] = zone.match(/([+-])(\d\d):?(\d\d)/) ?? ['', '+', '0', '0'];
  return Number(sign + 1) * (60 * Number(hours) + Number(minutes));
}

/** A time without a zone is this device's. A blank one is now. Throws `Refused`. */
export function readDate(name: string, value: unknown): number {
  if (isBlank(value)) return Date.now();
  const text = tidy(String(value));
  if (SPREADSHEET_DAY.test(text)) {
    return new Date(1899, 11, 30, 0, 0, Math.round(Number(text.replace(',', '.')) * 86_400)).getTime();
  }
  const [, koreanHalf, hours = '0', minutes = '0', seconds = '0', half = koreanHalf, zone] =
    text.match(CLOCK) ?? [];
  const hour = half ? (Number(hours) % 12) + (['pm', '오후'].includes(half) ? 12 : 0) : Number(hours);
  const [year, month, day] = readDay(text.replace(CLOCK, '').trim());
  const parts = [year, month - 1, day, hour, Number(minutes), Number(seconds)] as const;
  const utc = new Date(Date.UTC(...parts));
  const exists = utc.getUTCMonth() === month - 1 && utc.getUTCDate() === day;
  if (!exists || year < 1971 || year > 2200) throw badValue(name, value);
  return zone ? utc.getTime() - 60_000 * minutesEast(zone) : new Date(...parts).getTime();
}
