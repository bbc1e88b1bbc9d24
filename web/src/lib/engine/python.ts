// Starts Pyodide from files that have already been downloaded.
import { unzipSync } from 'fflate';
import { loadPyodide, type Lockfile, type PyodideAPI } from 'pyodide';
import type { Downloaded } from './download';
import { headerOf, keepSnapshot, readSnapshot, writeSnapshot } from './snapshot';

export const ENGINE_MODULE = 'hanpan.browser.engine';

function unpacked(pack: Blob, type = ''): Response {
  return new Response(pack.stream().pipeThrough(new DecompressionStream('gzip')), {
    headers: { 'Content-Type': type },
  });
}

/** A snapshot has no files, so they are written at every start. */
function install(python: PyodideAPI, archives: ArrayBuffer[]): void {
  const folder = python.runPython('import sys; sys.path[-1]');
  const made = new Set<string>();
  for (const archive of archives) {
    for (const [name, data] of Object.entries(unzipSync(new Uint8Array(archive)))) {
      const parent = `${folder}/${name.replace(/[^/]*$/, '')}`;
      if (!made.has(parent)) python.FS.mkdirTree(parent);
      made.add(parent);
      python.FS.writeFile(`${folder}/${name}`, data, { canOwn: true });
    }
  }
}

/** Pyodide takes its two files only from the network, and waits for ever if the first does not start. */
function serve(module: WebAssembly.Module, stdlib: Blob, onfailure: (error: unknown) => void): void {
  globalThis.fetch = async (address) =>
    String(address).endsWith('.zip') ? unpacked(stdlib) : new Response();
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onfailure);
    return instance.then((instance) => ({ module, instance }));
  };
}

async function load(files: Downloaded, snapshot?: ArrayBuffer): Promise<PyodideAPI> {
  const { script, pyodide: info, packs } = files;
  const [module, loader, ...ours] = await Promise.all([
    WebAssembly.compileStreaming(unpacked(packs.wasm, 'application/wasm')),
    import(/* @vite-ignore */ script),
    unpacked(packs.code).arrayBuffer(),
    unpacked(packs.data).arrayBuffer(),
  ]);
  const python = await new Promise<PyodideAPI>((resolve, reject) => {
    serve(module, packs.stdlib, reject);
    loadPyodide({
      indexURL: script,
      async createPyodideModule(settings) {
        const made = await loader.default(settings);
        if (snapshot) writeSnapshot(snapshot, made.HEAPU8);
        // Its 15 MB would otherwise be there until the next collection. Safari 16 has to wait for that.
        (snapshot as { transfer?(bytes: number): void } | undefined)?.transfer?.(0);
        // Pyodide holds on to this function for good.
        snapshot = undefined;
        return made;
      },
      lockFileContents: { info, packages: {} } as Lockfile,
      _loadSnapshot: snapshot && headerOf(snapshot),
      _makeSnapshot: !snapshot,
    }).then(resolve, reject);
  });
  install(python, ours);
  python.runPython(`import random, ${ENGINE_MODULE}; random.seed()`);
  return python;
}

/** With `ENGINE_MODULE` imported. */
export async function startPython(files: Downloaded): Promise<PyodideAPI> {
  // `scripts/engine.js` says why.
  Object.assign(globalThis, { withoutWasmGc: files.isWebKit });
  const snapshot = await readSnapshot(files.snapshot);
  const restored = snapshot && (await load(files, snapshot).catch(console.warn));
  if (restored) return restored;
  const python = await load(files);
  void keepSnapshot(files.snapshot, () => python.makeMemorySnapshot());
  return python;
}
