import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { leanPyodide } from '../scripts/lean-pyodide';

const STOCK = 'node_modules/pyodide';
const stock = (name: string) => readFileSync(join(STOCK, name));

const PYTHON = `
import ctypes, hashlib, importlib, sys, unicodedata, zlib
import js
from pyodide.ffi import JsException

for name in sys.builtin_module_names:
    if name not in ("_bz2", "_lzma", "_sqlite3", "_zstd"):
        importlib.import_module(name)
try:
    js.JSON.parse("{")
except JsException as error:
    print(error.name)
print(zlib.decompress(zlib.compress(b"Tichu")).decode(), hashlib.sha256(b"").hexdigest()[:8])
copy = ctypes.c_int64()
ctypes.memmove(ctypes.byref(copy), ctypes.byref(ctypes.c_int64(56)), 8)
print(copy.value, len(unicodedata.normalize("NFD", chr(0xD55C))), *js.Array.of(1, 2).map(lambda each, *_: -each))
`;

test('the lean Pyodide has all its other C modules, and calls to and from JavaScript', () => {
  const [folder, { script, wasm }] = [mkdtempSync(join(tmpdir(), 'pyodide-')), leanPyodide(stock)];
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(STOCK, folder, { recursive: true });
  writeFileSync(join(folder, 'pyodide.asm.mjs'), script);
  writeFileSync(join(folder, 'pyodide.asm.wasm'), wasm);
  const run = `import('./pyodide.mjs').then((it) => it.loadPyodide()).then((it) => it.runPython(process.argv[1]))`;
  const printed = execFileSync(process.execPath, ['-e', run, PYTHON], { cwd: folder, encoding: 'utf8' });
  expect(printed).toBe('SyntaxError\nTichu e3b0c442\n56 3 -1 -2\n');
  expect(wasm.length).toBeLessThan(0.85 * stock('pyodide.asm.wasm').length);
});

test('a Pyodide whose script has changed stops the build', () => {
  const changed = (name: string) =>
    Buffer.from(stock(name).toString().replace('updateGOT(origExports);', ''));
  expect(() => leanPyodide(changed)).toThrow('no longer has updateGOT');
});
