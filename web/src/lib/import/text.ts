// A file's bytes as text.

import { Refused } from '../refused';

/** A browser's EUC-KR is CP949, which Korean Excel writes. */
const BEFORE_UNICODE = ['EUC-KR', 'windows-1252'];
const KNOWN = /^(UTF-(8|16)|EUC-KR|windows-1252|ISO-8859-1$)/;
const SAMPLE_BYTES = 20_000;

/** Throws `Refused`. */
export async function bytesOf(file: Blob, megabytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > megabytes << 20) throw new Refused('pad_file_too_large', { limit: megabytes });
  return new Uint8Array(await file.arrayBuffer());
}

/** A zip file (.xlsx, .ods, .numbers), or an older Excel file. */
export const isWorkbook = (bytes: Uint8Array) =>
  ['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join());

/** The likeliest text first. A file that is not Unicode has a second, for the user to choose. */
export async function textsOf(bytes: Uint8Array): Promise<string[]> {
  const { analyse } = await import('chardet');
  const firstLetter = bytes.findIndex((byte) => byte > 127);
  const start = Math.max(0, firstLetter - 1000) & ~1;
  const found = analyse(bytes.subarray(start, start + SAMPLE_BYTES)).find(({ name }) => KNOWN.test(name));
  const encodings = found?.name.startsWith('UTF')
    ? [found.name]
    : [found?.name ?? 'EUC-KR', ...BEFORE_UNICODE];
  return [...new Set(encodings.map((encoding) => new TextDecoder(encoding).decode(bytes)))];
}

/** No name has these signs, unless it was read in the wrong encoding. */
export const isGarbled = (name: string) => /[\ufffd\x80-\x9f¡-¨ª-³µ¶¸-¿]/.test(name);

/** Old Windows tools end a text file with Ctrl-Z. */
export const plainLines = (text: string) => text.replaceAll('\x1a', '').replace(/\r\r?\n|\r/g, '\n');

/** Throws `Refused`. */
export function parseJson(text: string) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refused('pad_broken_json', { detail: (error as SyntaxError).message });
  }
}
