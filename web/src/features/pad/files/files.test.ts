import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Refused } from '../../../lib/refused';
import { wholeNumber } from '../../../lib/import/numbers';
import { loadPadRules } from '../rules';
import { PARADE_MATCHES, TAKEN_OVER, TICHU_MATCHES } from '../samples/matches';
import { writeCsv } from './csv';
import { readDate } from './dates';
import { writeJson } from './json';
import { readFile } from './read';

const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const found = async (content: BlobPart) => (await readFile(new Blob([content])))[0];
const read = async (content: BlobPart) => (await found(content)).matches;
/** Why the file, or the first part of it, cannot be read. */
async function refusalOf(content: BlobPart) {
  const { code, place } = await found(content).then(
    ({ leftOut }) => leftOut[0],
    (refused: Refused) => refused,
  );
  return { code, ...place };
}

beforeAll(loadPadRules);

const BOTH = [...TICHU_MATCHES, ...PARADE_MATCHES];
const CSV = writeCsv(TICHU_MATCHES).slice(1);
const ROWS = Papa.parse<string[]>(CSV.trim()).data;
const [HEADER, ...BODY] = ROWS;

/** The CSV with one cell changed. Rows count as in a spreadsheet. */
function withCell(row: number, column: string, text: string): string {
  const rows = structuredClone(ROWS);
  rows[row - 1][HEADER.indexOf(column)] = text;
  return Papa.unparse(rows);
}

describe('format 1', () => {
  test.for([
    ['export-1-tichu.csv', TICHU_MATCHES],
    ['export-1-parade.csv', PARADE_MATCHES],
    ['export-1.json', BOTH],
  ] as const)('%s is read', async ([name, matches]) => {
    expect(await read(sample(name))).toEqual(matches);
  });

  test.for([writeCsv, writeJson])('what is written is read back', async (write) => {
    expect(await read(write(BOTH))).toEqual(BOTH);
  });

  test.for(['=1+1', '+82', '-', '@me', '＝1', "'", '1-2', 'TRUE'])(
    'the name %s is text to a spreadsheet',
    async (name) => {
      const match = { ...TICHU_MATCHES[0], setup: { players: [name, '', '', ''], target: 1000 } };
      const csv = writeCsv([match]);
      expect(Papa.parse<string[]>(csv).data[1][HEADER.indexOf('player_a1')]).toBe(`'${name}`);
      expect(await read(csv)).toEqual([match]);
    },
  );
});

describe('format 2', () => {
  test.for(['export-2.csv', 'export-2.json'])('%s is read', async (name) => {
    expect(await read(sample(name))).toEqual([TAKEN_OVER]);
  });

  test.for([writeCsv, writeJson])('what is written is read back', async (write) => {
    expect(await read(write([TAKEN_OVER, ...BOTH]))).toEqual([TAKEN_OVER, ...BOTH]);
  });

  test('a CSV that has lost its `question` column is refused', async () => {
    const rows = Papa.parse<string[]>(sample('export-2.csv').trim()).data;
    const lost = rows[0].indexOf('question');
    const text = Papa.unparse(rows.map((row) => row.filter((_, column) => column !== lost)));
    expect(await refusalOf(text)).toEqual({ code: 'pad_no_column', row: 2 });
  });

  test('a CSV with no open question is read back too', async () => {
    const settled = [{ ...TAKEN_OVER, question: undefined }];
    expect(await read(writeCsv(settled))).toEqual(settled);
  });
});

describe('a file of which a part cannot be read', () => {
  const many = Array.from({ length: 150 }, (_, index) => ({
    ...TICHU_MATCHES[0],
    started: 1e12 + index * 1e8,
  }));

  test.for<[string, string, object[]]>([
    ['a Total row', `${CSV}Total,,,,,,,,,,,,,,,,350,-150\r\n`, TICHU_MATCHES],
    [
      'a Total row under `round`',
      Papa.unparse([...ROWS, HEADER.map((name) => (name === 'round' ? 'Total' : ''))]),
      TICHU_MATCHES,
    ],
    ['a bad round', withCell(3, 'cards_b', 'none'), [TICHU_MATCHES[1]]],
    ['a round of no game', withCell(3, 'game', 'tihcu'), [TICHU_MATCHES[1]]],
    ['a round of no match', withCell(3, 'match', ''), [TICHU_MATCHES[1]]],
    ['one of 150 matches, as CSV', writeCsv(many).replace(',200,0,', ',195,0,'), many.slice(1)],
    ['one of 150 matches, as JSON', writeJson(many).replace(' 200,', ' 195,'), many.slice(1)],
  ])('%s leaves the whole matches', async ([, content, matches]) => {
    const result = await found(content);
    expect([result.matches, result.leftOut.length]).toEqual([matches, 1]);
  });
});

describe('a CSV that is not in Unicode', () => {
  const withNames = (bytes: string) =>
    Buffer.from(
      writeCsv([{ ...TICHU_MATCHES[0], setup: { players: ['ONE', '', 'TWO', ''], target: 1000 } }])
        .slice(1)
        .replaceAll('ONE,TWO', bytes),
      'latin1',
    );
  const namesRead = async (bytes: string) =>
    (await readFile(new Blob([withNames(bytes)]))).map(({ matches }) =>
      matches[0].setup.players.join(' ').trim(),
    );

  test('Åsa and Änne are offered first', async () => {
    expect((await namesRead('Åsa,Änne'))[0]).toBe('Åsa  Änne');
  });

  test('Korean names are read without a question', async () => {
    expect(await namesRead('\xb9\xce\xbc\xf6,\xc1\xf8')).toEqual(['민수  진']);
  });

  test('names that make sense both ways are asked about', async () => {
    expect(await namesRead('\xc1\xf6A,Bo')).toEqual(['ÁöA  Bo', '지A  Bo']);
  });
});

describe('a CSV that went through a spreadsheet', () => {
  test.for<[string, BlobPart]>([
    ['semicolons', Papa.unparse(ROWS, { delimiter: ';' })],
    ['a sep line', `sep=;\n${Papa.unparse(ROWS, { delimiter: ';' })}`],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${Papa.unparse(ROWS, { delimiter: '\t' })}`, 'utf16le')],
    [
      'a title and empty rows',
      Papa.unparse([['Our match; round by round'], [], HEADER, ['', ''], ...BODY, []]),
    ],
    ['a title in brackets', `[Tichu]\n${CSV}`],
    [
      'capitals',
      Papa.unparse([HEADER.map((name) => name.toUpperCase().replace('_', ' ')), ...BODY]).replaceAll(
        'tichu',
        'TICHU',
      ),
    ],
    [
      'other columns, in another order',
      Papa.unparse(ROWS.map((row, index) => [`note ${index}`, ...row].reverse())),
    ],
    ['sorted rounds', Papa.unparse([HEADER, BODY[2], BODY[0], BODY[1], BODY[3]])],
    [
      'quotes, spaces and old line ends',
      Papa.unparse(
        ROWS.map((row) => row.map((cell) => ` ${cell} `)),
        { newline: '\r' },
      ),
    ],
    ['words for a call', withCell(2, 'call_a1', '스몰 티츄')],
    ['a name for the first out', withCell(2, 'first', '민수')],
    ['a cleared total', withCell(2, 'points_a', '')],
  ])('%s', async ([, content]) => {
    expect(await read(content)).toEqual(TICHU_MATCHES);
  });

  test.for<[string, BlobPart, object]>([
    ['0 to 0', withCell(4, 'cards_a', '0').replace(',125,', ',0,'), { code: 'points_not_100', row: 4 }],
    ['a word for a number', withCell(3, 'cards_b', 'none'), { code: 'pad_bad_value', row: 3 }],
    ['an empty cell', withCell(3, 'cards_b', ''), { code: 'pad_missing', row: 3 }],
    ['a title above the fault', `Scores\n\n${withCell(2, 'first', '')}`, { code: 'first_needed', row: 4 }],
    ['an edited total', withCell(2, 'points_a', '180'), { code: 'pad_points_differ', row: 2 }],
    ['a round twice', withCell(3, 'round', '1'), { code: 'pad_round_twice', row: 3 }],
    ['another target', withCell(3, 'target', '500'), { code: 'pad_setup_differs', row: 3 }],
    ['an unclear date', withCell(2, 'started', '3/4/2026'), { code: 'pad_unclear_date', row: 2 }],
    ['a newer format', withCell(2, 'format', 'hanpan-pad/4'), { code: 'pad_newer_file', row: 2 }],
    ['a missing column', withCell(1, 'call_b2', 'notes'), { code: 'pad_no_column', row: 2 }],
    ['a column twice', withCell(1, 'call_b2', 'Call B1'), { code: 'pad_column_twice', row: 1 }],
    ['a file cut short', CSV.slice(0, -20), { code: 'pad_short_row', row: 5 }],
    ['an open quote', `${CSV}tichu,"3`, { code: 'pad_open_quote', row: 6 }],
    ['only a header', HEADER.join(), { code: 'pad_empty_file' }],
    ['nothing', '', { code: 'pad_empty_file' }],
    ['another table', 'a,b\n1,2', { code: 'pad_no_header' }],
    ['a workbook', 'PK\x03\x04', { code: 'pad_workbook' }],
    ['11 MB', new Uint8Array(11 << 20), { code: 'pad_file_too_large' }],
  ])('%s is refused', async ([, content, refusal]) => {
    expect(await refusalOf(content)).toEqual(refusal);
  });
});

test.for<[string, string, object]>([
  ['cut short', '{"format": "hanpan-pad"', { code: 'pad_broken_json' }],
  ['with a comment', `// Friday\n${writeJson(BOTH)}`, { code: 'pad_broken_json' }],
  ['of something else', '[{"a": 1}]', { code: 'pad_not_a_pad' }],
  ['from a newer release', '{"format": "hanpan-pad", "version": 4}', { code: 'pad_newer_file' }],
  [
    'with an impossible round',
    writeJson(BOTH).replace('200,', '195,'),
    { code: 'points_not_100', match: 1, round: 2 },
  ],
  ['of another game', writeJson(BOTH).replace('"parade"', '"go"'), { code: 'pad_bad_value', match: 3 }],
])('JSON %s is refused', async ([, content, refusal]) => {
  expect(await refusalOf(content)).toEqual(refusal);
});

test('numbers as spreadsheets write them', () => {
  const texts = [
    '1,000',
    '1.000',
    '1 000',
    '1000.00',
    '１０００',
    '−25',
    '(25)',
    '50,0',
    '1.75E+02',
    '25-',
    '2.5',
    '',
  ];
  expect(texts.map(wholeNumber)).toEqual([1000, 1000, 1000, 1000, 1000, -25, -25, 50, 175, -25, NaN, NaN]);
});

test.for([
  '2026-03-14 18:30',
  '2026. 3. 14. 오후 6:30:00',
  '3/14/2026 6:30 PM',
  '14.03.2026 18:30',
  '14-Mar-26 18:30',
  '46095.7708333',
])('the local time %s', (text) =>
  expect(readDate('started', text)).toBe(new Date(2026, 2, 14, 18, 30).getTime()),
);

test('a time with a zone', () => {
  expect(readDate('started', '2026-03-14T18:30:00+09:00')).toBe(Date.UTC(2026, 2, 14, 9, 30));
});
