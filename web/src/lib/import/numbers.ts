/** Reads 1000, `1,000`, `50.0`, `−25`, `(25)`, `25-` and `1E+03`. Anything else is NaN. */
export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^'/, '')
    .replace(/^[−–—]/, '-')
    .replace(/^\((.*)\)$|^(\d+)-$/, '-$1$2')
    .replace(/[.,]00?$/, '');
  if (/^-?\d(\.\d+)?e\+\d\d$/i.test(plain) && Number.isInteger(Number(plain))) return Number(plain);
  const isWhole = /^[+-]?(\d+|[1-9]\d{0,2}([.,'’ ]\d{3})+)$/.test(plain);
  return isWhole ? Number(plain.replace(/[^\d-]/g, '')) + 0 : NaN;
}
