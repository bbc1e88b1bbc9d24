import type { Match } from '../../../lib/pad/match';
import { Refused } from '../../../lib/pad/refused';
import { readCsv } from './csv';
import { LARGEST_FILE_MB } from './format';
import { readJson } from './json';

/** How a zip file (.xlsx, .ods, .numbers) and an older Excel file begin. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

function encodingsFor(bytes: Uint8Array): string[] {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return ['utf-16le'];
  if ((first === 0xfe && second === 0xff) || (second && first === 0)) return ['utf-16be'];
  // A browser's EUC-KR is CP949, which Korean Excel writes.
  return ['utf-8', 'euc-kr', 'windows-1252'];
}

function decode(bytes: Uint8Array): string {
  for (const encoding of encodingsFor(bytes)) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // It is not in this encoding.
    }
  }
  throw new Refused('pad_not_a_pad');
}

/** The matches in an exported file, which is told by its content and not by its name. Throws `Refused`. */
export async function readMatches(file: Blob): Promise<Match[]> {
  if (file.size > LARGEST_FILE_MB * 1024 * 1024)
    throw new Refused('pad_file_too_large', { limit: LARGEST_FILE_MB });
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (WORKBOOKS.some((start) => start.every((byte, index) => bytes[index] === byte)))
    throw new Refused('pad_workbook');
  // Old Windows tools end a text file with Ctrl-Z.
  const text = decode(bytes).replaceAll('\x1a', '');
  const isJson = /^\s*(\{|\[\s*[{\]])|"format"\s*:/.test(text);
  const matches = !text.trim() ? [] : isJson ? readJson(text.trim()) : readCsv(text);
  if (!matches.length) throw new Refused('pad_empty_file');
  return matches;
}
