// An .xlsx file's sheets. The library that reads them has no limits, so it gets a copy that was measured.

import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Refused } from '../refused';
import { checkSize, SHEET_LIMITS, type Rows } from './cells';

const UNPACKED_MB = 20;
/** A piece unpacks to at most a thousand times its size. */
const PIECE_BYTES = 4096;
const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row\s[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g;
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)([^"'<>]*)/g;

/** The sizes that a zip file states may be untrue, so the bytes are counted as they come. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array<ArrayBuffer>[]> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    parts.set(file.name, []);
    file.ondata = (error, piece) => {
      if (error) throw error;
      size += piece.length;
      if (size > UNPACKED_MB << 20) throw new Refused('sheet_unpacked', { limit: UNPACKED_MB });
      parts.get(file.name)?.push(piece.slice());
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    zip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return parts;
}

async function measuredCopy(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const [parts, copy] = [unpack(bytes), {} as Record<string, Uint8Array>];
  let cells = 0;
  for (const [name, pieces] of parts) {
    const xml = strFromU8(new Uint8Array(await new Blob(pieces).arrayBuffer()))
      .replace(EMPTY_CELL, '')
      .replace(EMPTY_ROW, '')
      // The library knows only this spelling.
      .replace(/date1904=["']true["']/, 'date1904="1"');
    let [rows, columns] = [0, 0];
    for (const [, letters, row] of xml.matchAll(ADDRESS)) {
      const column = [...letters].reduce((before, letter) => before * 26 + letter.charCodeAt(0) - 64, 0);
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
      checkSize(rows, columns, cells);
    }
    cells += rows * columns;
    const sheets = xml.match(/<(?:\w+:)?sheet\s/g)?.length ?? 0;
    if (sheets > SHEET_LIMITS.sheets) throw new Refused('sheet_too_large', SHEET_LIMITS);
    // A sheet that is listed many times would be read each time.
    if (sheets > [...parts.keys()].filter((it) => /sheet[^/]*(\/[^/]+)?\.xml$/i.test(it)).length)
      throw new Refused('sheet_workbook');
    copy[name] = strToU8(xml);
  }
  return zipSync(copy, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

/** A time of day without a date is stored as one on the first day of the calendar. */
function asText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  const [day, time] = new Date(cell.getTime() + 500).toISOString().slice(0, 19).split('T');
  return day < '1905' ? time : time === '00:00:00' ? day : `${day} ${time}`;
}

/** Throws `Refused`. */
export async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; rows: Rows }[]> {
  try {
    const sheets = await readWorkbook((await measuredCopy(bytes)).buffer);
    // A sheet that holds only a chart has no data.
    return sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map(asText)),
    }));
  } catch (error) {
    throw error instanceof Refused ? error : new Refused('sheet_workbook');
  }
}
