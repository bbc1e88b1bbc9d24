// Pyodide's module and script, changed to take less of a phone's memory and to be a smaller download.
// Where a new Pyodide no longer has what is changed here, the build stops and says so.
import * as wasm from './wasm-file.js';

/** C libraries, by the names that they export. `engine_files.py` packs none of the Python that uses them. */
const UNUSED_LIBRARIES = /^(sqlite3|ZSTD|ZDICT|lzma|BZ2)_/;
/** A shorter function may stand for others too, since Pyodide's build merges those that are the same. */
const SURELY_DISTINCT_BYTES = 40;
/** V8 inlines no function over 500 bytes. */
const NEVER_INLINED_BYTES = 1000;

function replaced(script, old, next) {
  if (!script.includes(old)) throw new Error(`Pyodide's script no longer has ${old}. See lean-pyodide.js.`);
  return script.replace(old, () => next);
}

/**
 * Python calls C through a trampoline that uses WebAssembly's garbage collection, or else through a slower one
 * in JavaScript. The first hangs or crashes iOS from 18.2 until WebKit's fix of June 2025 (Pyodide's issues 5428
 * and 5670), and Pyodide no longer avoids it there. `lib/engine/python.ts` sets this switch.
 */
function withTrampolineSwitch(script) {
  const start = 'function getPyEMTrampolinePtr(){';
  return replaced(script, start, `${start}if(globalThis.withoutWasmGc)return 0;`);
}

/**
 * Pyodide gets ready to link compiled packages, of which Hanpan has none. It makes objects for each of 8,000
 * exports and each entry of its table, and a module for each function of OpenGL.
 */
function withoutLinking(script, loader) {
  script = replaced(script, 'updateGOT(origExports);', '');
  script = replaced(script, 'updateTableMap(0,wasmTable.length)', '');
  script = replaced(script, '{reportUndefinedSymbols();return}', '{return}');
  const [whole, names, body] = /var ([\w,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}/.exec(script);
  const words = (text) => new Set(text.match(/\w+/g));
  const used = words(script.replace(whole, '') + loader);
  const kept = body.split(';').filter((line) => line.match(/\w+(?==)/g).some((name) => used.has(name)));
  const declared = names
    .split(',')
    .filter((name) => used.has(name) || kept.some((it) => words(it).has(name)));
  script = replaced(
    script,
    whole,
    `var ${declared};function assignWasmExports(wasmExports){${kept.join(';')}}`,
  );
  return { script, named: words(script + loader) };
}

function reached(starts, next) {
  const found = new Set(starts);
  for (const each of found) for (const other of next(each)) found.add(other);
  return found;
}

/** Empties each function that leads into an unused library, or that nothing else leads to. */
function dropUnusedCode(module, named) {
  const { imported, bodies } = module;
  const callees = [...Array(imported).fill([]), ...bodies.map((body) => wasm.callsIn(body).direct)];
  const callers = callees.map(() => []);
  callees.forEach((each, caller) => each.forEach((callee) => callers[callee].push(caller)));
  const exported = (wanted) =>
    module.exports.filter((it) => it.kind === wasm.FUNCTION_EXPORT && wanted(it.name)).map((it) => it.index);

  const libraries = exported((name) => UNUSED_LIBRARIES.test(name));
  const distinct = libraries.filter((index) => bodies[index - imported].length >= SURELY_DISTINCT_BYTES);
  const unused = reached(distinct, (index) => callers[index]);
  const roots = [...exported((name) => named.has(name)), ...module.inTable.filter((it) => !unused.has(it))];
  const live = reached(roots, (index) => callees[index]);
  if (distinct.some((index) => live.has(index)))
    throw new Error('Pyodide itself now uses a dropped library.');

  module.exports = module.exports.filter(({ name }) => named.has(name));
  module.bodies = bodies.map((body, at) =>
    live.has(imported + at) ? body : Buffer.from([0, wasm.UNREACHABLE, wasm.END]),
  );
}

/**
 * V8 optimises a call through a pointer for the functions that it has seen there, and starts again when another
 * comes. For Python's interpreter, one function of 79 KB, that takes 24 MB each time, at any moment of a match.
 * So each such call goes through a small function of its own type, and only that is ever optimised again.
 */
function moveIndirectCalls(module) {
  const { imported, types, signatures, bodies } = module;
  const callerOf = new Map();

  function addCaller(type) {
    const takes = wasm.joined([types[type].takes, [wasm.I32]]);
    const passed = [...takes.keys()].flatMap((place) => [wasm.LOCAL_GET, place]);
    const call = [...passed, wasm.CALL_INDIRECT, ...wasm.number(type), 0, wasm.END];
    signatures.push(types.push({ ...types[type], takes }) - 1);
    bodies.push(wasm.joined([[0], Buffer.alloc(NEVER_INLINED_BYTES, wasm.NOP), call]));
    callerOf.set(type, imported + bodies.length - 1);
  }

  for (const [at, body] of [...bodies.entries()]) {
    const pieces = [];
    let from = 0;
    for (const { type, start, end } of wasm.callsIn(body).indirect) {
      if (!callerOf.has(type)) addCaller(type);
      pieces.push(body.subarray(from, start), [wasm.CALL, ...wasm.number(callerOf.get(type))]);
      from = end;
    }
    bodies[at] = wasm.joined([...pieces, body.subarray(from)]);
  }
}

/** `file` gives the bytes of one of Pyodide's files. */
export function leanPyodide(file) {
  const [stock, loader] = ['pyodide.asm.mjs', 'pyodide.mjs'].map((name) => file(name).toString());
  const { script, named } = withoutLinking(withTrampolineSwitch(stock), loader);
  const module = wasm.readWasm(file('pyodide.asm.wasm'));
  dropUnusedCode(module, named);
  moveIndirectCalls(module);
  return { script: Buffer.from(script), wasm: wasm.writeWasm(module) };
}
