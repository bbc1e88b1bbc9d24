import { attempt, Refused } from '../../../lib/refused';
import { same } from '../../../lib/values';
import { readCsv } from './csv';
import { LARGEST_FILE_MB, type Found } from './format';
import { readJson } from './json';

/** How a zip file (.xlsx, .ods, .numbers) and an older Excel file begin. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

function decodeAs(encoding: string, bytes: Uint8Array): string[] {
  try {
    return [new TextDecoder(encoding, { fatal: true }).decode(bytes)];
  } catch {
    return [];
  }
}

/** In a western text, accents come one or two at a time, beside plain letters. Korean read that way does not. */
const looksWestern = (text: string) =>
  !/\P{ASCII}{3}|(^|[^A-Za-z\P{ASCII}])\P{ASCII}+($|[^A-Za-z\P{ASCII}])/u.test(text);

/** Two texts if the bytes make sense both as Korean and as western text. */
export function decode(bytes: Uint8Array): string[] {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return decodeAs('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || (second && first === 0)) return decodeAs('utf-16be', bytes);
  const unicode = decodeAs('utf-8', bytes);
  if (unicode.length) return unicode;
  // A browser's EUC-KR is CP949, which Korean Excel writes.
  const korean = decodeAs('euc-kr', bytes);
  return [
    ...decodeAs('windows-1252', bytes).filter((text) => !korean.length || looksWestern(text)),
    ...korean,
  ];
}

function readText(whole: string): Found {
  // Old Windows tools end a text file with Ctrl-Z.
  const text = whole.replaceAll('\x1a', '');
  if (!text.trim()) throw new Refused('pad_empty_file');
  const isJson = /^\s*(\{|\[\s*[{\]])|"format"\s*:/.test(text);
  const found = isJson ? readJson(text.trim()) : readCsv(text);
  if (!found.matches.length) throw found.leftOut[0] ?? new Refused('pad_empty_file');
  return found;
}

/**
 * What is in an exported file, which is told by its content and not by its name. There are two readings if its
 * names can be spelled in two ways. Throws `Refused` if no match can be read.
 */
export async function readFile(file: Blob): Promise<Found[]> {
  if (file.size > LARGEST_FILE_MB * 1024 * 1024)
    throw new Refused('pad_file_too_large', { limit: LARGEST_FILE_MB });
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (WORKBOOKS.some((start) => start.every((byte, index) => bytes[index] === byte)))
    throw new Refused('pad_workbook');
  const results = decode(bytes).map((text) => attempt(() => readText(text)));
  const readings = results.filter((result): result is Found => !(result instanceof Refused));
  if (!readings.length) throw results[0] ?? new Refused('pad_not_a_pad');
  const [one, other] = readings.map(({ matches }) => matches.map(({ setup, lineups }) => [setup, lineups]));
  return same(one, other) ? [readings[0]] : readings;
}
