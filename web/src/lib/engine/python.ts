// Starts Pyodide from files that have already been downloaded.
import { unzipSync } from 'fflate';
import { loadPyodide, type Lockfile, type PyodideAPI } from 'pyodide';
import type { Downloaded } from './download';
import { keepSnapshot, readSnapshot, release } from './snapshot';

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

/** With `ENGINE_MODULE` imported. */
export async function startPython(files: Downloaded): Promise<PyodideAPI> {
  const { script, pyodide: info, packs } = files;
  const [module, loader, snapshot, stdlib, ...ours] = await Promise.all([
    WebAssembly.compileStreaming(unpacked(packs.wasm, 'application/wasm')),
    import(/* @vite-ignore */ script),
    readSnapshot(files.snapshot),
    unpacked(packs.stdlib).arrayBuffer(),
    unpacked(packs.code).arrayBuffer(),
    unpacked(packs.data).arrayBuffer(),
  ]);

  async function load(from?: ArrayBuffer): Promise<PyodideAPI> {
    const python = await new Promise<PyodideAPI>((resolve, reject) => {
      // Pyodide takes its two files only from the network, and waits for ever if the first does not start.
      globalThis.fetch = async (address) => new Response(String(address).endsWith('.zip') ? stdlib : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return instance.then((instance) => ({ module, instance }));
      };
      loadPyodide({
        indexURL: script,
        createPyodideModule: loader.default,
        lockFileContents: { info, packages: {} } as Lockfile,
        _loadSnapshot: from,
        _makeSnapshot: !from,
      }).then(resolve, reject);
    });
    install(python, ours);
    python.runPython(`import random, ${ENGINE_MODULE}; random.seed()`);
    return python;
  }

  if (snapshot) {
    const restored = await load(snapshot).catch(console.warn);
    release(snapshot);
    if (restored) return restored;
  }
  const python = await load();
  void keepSnapshot(files.snapshot, () => python.makeMemorySnapshot());
  return python;
}
