import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sheetsOf } from './workbook';

function workbook(rows: string, { settings = '', sheets = 1, chart = '' } = {}): Uint8Array {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><workbookPr ${settings}/><sheets>
      ${'<sheet name="Results" sheetId="1" r:id="a"/>'.repeat(sheets)}${chart}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="a" Type="${type}/worksheet" Target="worksheets/sheet1.xml"/>
      <Relationship Id="b" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    ...(chart && { 'xl/chartsheets/sheet1.xml': '<chartsheet/>' }),
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const row = (number: number, cell: string) =>
  `<row r="${number}"><c r="${cell}" s="1"><v>44624</v></c></row>`;

test.for([
  ['', '2022-03-04'],
  ['date1904="1"', '2026-03-05'],
  ['date1904="true"', '2026-03-05'],
])('a date with the setting %s', async ([settings, day]) => {
  expect(await sheetsOf(workbook(row(1, 'A1'), { settings }))).toEqual([{ name: 'Results', rows: [[day]] }]);
});

test('a chart on a sheet of its own is an empty sheet', async () => {
  const sheets = await sheetsOf(
    workbook(row(1, 'A1'), { chart: '<sheet name="Chart" sheetId="2" r:id="c"/>' }),
  );
  expect(sheets.map(({ rows }) => rows.length)).toEqual([1, 0]);
});

test('cells that are only coloured cost nothing', async () => {
  const [{ rows }] = await sheetsOf(
    workbook(`${row(1, 'A1')}<row r="1048576"><c r="XFD1048576" s="1"/></row>`),
  );
  expect(rows).toEqual([['2022-03-04']]);
});

test.for<[string, () => Uint8Array, string]>([
  ['a cell far out', () => workbook(row(40_000, 'XFD40000')), 'sheet_too_large'],
  ['too many cells', () => workbook(row(40_000, 'ZZ40000')), 'sheet_too_large'],
  ['a row far down', () => workbook(row(1e9, 'A1')), 'sheet_too_large'],
  ['an address in small letters', () => workbook(row(1, 'xfdxfd1')), 'sheet_too_large'],
  ['one sheet many times', () => workbook(row(1, 'A1'), { sheets: 2 }), 'sheet_workbook'],
  ['too many sheets', () => workbook(row(1, 'A1'), { sheets: 201 }), 'sheet_too_large'],
  ['too much once unpacked', () => workbook(' '.repeat(21 << 20)), 'sheet_unpacked'],
  ['its end missing', () => workbook(row(1, 'A1')).subarray(0, 300), 'sheet_workbook'],
])('a workbook with %s is refused', async ([, bytes, code]) => {
  await expect(sheetsOf(bytes())).rejects.toMatchObject({ code });
});
