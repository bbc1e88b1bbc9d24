import { bytesOf, isGarbled, isWorkbook, plainLines, textsOf } from '../../../lib/import/text';
import { attempt, Refused } from '../../../lib/refused';
import { readCsv } from './csv';
import { LARGEST_FILE_MB, type Found } from './format';
import { readJson } from './json';

function readText(whole: string): Found {
  const text = plainLines(whole);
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
  const bytes = await bytesOf(file, LARGEST_FILE_MB);
  if (isWorkbook(bytes)) throw new Refused('pad_workbook');
  const results = (await textsOf(bytes)).map((text) => attempt(() => readText(text)));
  const all = results.filter((result): result is Found => !(result instanceof Refused));
  if (!all.length) throw results[0];
  const namesOf = ({ matches }: Found) =>
    JSON.stringify(matches.map(({ setup, lineups }) => [setup, lineups]));
  const legible = all.filter((found) => !isGarbled(namesOf(found)));
  const readings = legible.length ? legible : all;
  return new Set(readings.map(namesOf)).size > 1 ? readings : [readings[0]];
}
