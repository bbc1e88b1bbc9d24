// Reads and writes as much of a WebAssembly file as `lean-pyodide.js` needs. What it does not know is an error.

const [TYPES, SIGNATURES, EXPORTS, ELEMENTS, BODIES] = [1, 3, 7, 9, 10];
const HEADER_BYTES = 8;
export const [UNREACHABLE, NOP, END, CALL, CALL_INDIRECT, LOCAL_GET] = [0x00, 0x01, 0x0b, 0x10, 0x11, 0x20];
export const [I32, FUNCTION_EXPORT] = [0x7f, 0];
const [BR_TABLE, I32_CONST, F32_CONST, F64_CONST, FUNCTION_TYPE, PREFIX] = [
  0x0e, 0x41, 0x43, 0x44, 0x60, 0xfc,
];

const span = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
/** How many numbers follow each plain instruction. */
const NUMBERS_AFTER = new Map(
  [
    [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x19, 0x1a, 0x1b, ...span(0x45, 0xc4), 0xd1],
    [0x02, 0x03, 0x04, ...span(0x06, 0x09), 0x0c, 0x0d, 0x18, ...span(0x20, 0x26), ...span(0x3f, 0x42), 0xd0],
    [0x1c, ...span(0x28, 0x3e)],
  ].flatMap((codes, count) => codes.map((code) => [code, count])),
);
const NUMBERS_AFTER_PREFIXED = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at === this.bytes.length;
  }

  byte() {
    return this.bytes[this.at++];
  }

  expect(byte) {
    if (this.byte() !== byte) throw new Error(`Byte ${this.at} of a WebAssembly section is not ${byte}`);
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

export const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
export const joined = (pieces) =>
  Buffer.concat(pieces.map((it) => (Array.isArray(it) ? Buffer.from(it) : it)));
const sized = (bytes) => joined([number(bytes.length), bytes]);
const list = (items, write) => joined([number(items.length), ...items.map(write)]);

/** `signatures` and `bodies` leave out the imported functions, which are numbered first. */
export function readWasm(bytes) {
  const sections = [];
  for (const file = new Reader(bytes.subarray(HEADER_BYTES)); !file.done;)
    sections.push([file.byte(), file.sized()]);
  const items = (id, item) => new Reader(sections.find(([each]) => each === id)[1]).list(item);
  return {
    header: bytes.subarray(0, HEADER_BYTES),
    sections,
    imported: WebAssembly.Module.imports(new WebAssembly.Module(bytes)).filter((it) => it.kind === 'function')
      .length,
    types: items(TYPES, (it) => (it.expect(FUNCTION_TYPE), { takes: it.sized(), gives: it.sized() })),
    signatures: items(SIGNATURES, (it) => it.number()),
    exports: items(EXPORTS, (it) => ({ name: it.sized().toString(), kind: it.byte(), index: it.number() })),
    inTable: items(ELEMENTS, (it) => {
      [0, I32_CONST].forEach((byte) => it.expect(byte));
      it.number();
      it.expect(END);
      return it.list(() => it.number());
    }).flat(),
    bodies: items(BODIES, (it) => it.sized()),
  };
}

export function writeWasm({ header, sections, types, signatures, exports, bodies }) {
  const written = {
    [TYPES]: list(types, ({ takes, gives }) => joined([[FUNCTION_TYPE], sized(takes), sized(gives)])),
    [SIGNATURES]: list(signatures, number),
    [EXPORTS]: list(exports, (it) => joined([sized(Buffer.from(it.name)), [it.kind], number(it.index)])),
    [BODIES]: list(bodies, sized),
  };
  const bytes = joined([header, ...sections.flatMap(([id, was]) => [[id], sized(written[id] ?? was)])]);
  new WebAssembly.Module(bytes); // throws if it is not valid
  return bytes;
}

/** The functions that a body calls by their numbers, and where it calls through the table, with which type. */
export function callsIn(body) {
  const [code, direct, indirect] = [new Reader(body), [], []];
  code.list(() => [code.number(), code.byte()]); // the locals
  while (!code.done) {
    const [start, instruction] = [code.at, code.byte()];
    if (instruction === CALL) direct.push(code.number());
    else if (instruction === CALL_INDIRECT) {
      const type = code.number();
      code.expect(0);
      indirect.push({ type, start, end: code.at });
    } else if (instruction === F32_CONST) code.at += 4;
    else if (instruction === F64_CONST) code.at += 8;
    else {
      let count = NUMBERS_AFTER.get(instruction);
      if (instruction === BR_TABLE) count = code.number() + 1;
      if (instruction === PREFIX) count = NUMBERS_AFTER_PREFIXED[code.number()];
      if (count === undefined)
        throw new Error(`The WebAssembly instruction ${instruction} is not known here`);
      while (count--) code.number();
    }
  }
  return { direct, indirect };
}
