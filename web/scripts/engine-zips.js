// Runs scripts/engine_files.py in Pyodide, whose Python alone makes bytecode that Pyodide reads.
// Usage: node engine-zips.js FOLDER. It leaves stdlib.zip, code.zip and data.zip there.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPyodide } from 'pyodide';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const folder = process.argv[2];
const earlier = join(folder, 'stdlib.zip');

// The last build's standard library starts three times as fast, and need not be compiled again.
const pyodide = await loadPyodide({
  stdLibURL: existsSync(earlier) ? earlier : undefined,
  // Tracebacks keep their lines, and lose their columns.
  env: { PYTHONNODEBUGRANGES: '1' },
});
const { FS } = pyodide;
FS.mkdirTree('/build/src');
pyodide.mountNodeFS('/build/src', path('../../src'));
FS.writeFile('/build/stock.zip', readFileSync(path('../node_modules/pyodide/python_stdlib.zip')));
if (existsSync(earlier)) FS.writeFile('/build/stdlib.zip', readFileSync(earlier));

pyodide.runPython('import sys; at_start = list(sys.modules)');
pyodide.runPython(readFileSync(path('../../scripts/engine_files.py'), 'utf8'));
pyodide.runPython('build(Path("/build"), at_start)');

for (const name of ['stdlib.zip', 'code.zip', 'data.zip']) {
  writeFileSync(join(folder, 'draft'), FS.readFile(`/build/${name}`));
  renameSync(join(folder, 'draft'), join(folder, name));
}
process.exit();
