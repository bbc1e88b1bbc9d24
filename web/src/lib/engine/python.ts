// Starts Pyodide from files that have already been downloaded.
import { unzipSync } from 'fflate';
import { loadPyodide, type Lockfile, type PyodideAPI } from 'pyodide';
import type { Downloaded } from './download';

function unpacked(pack: Blob, type = ''): Response {
  return new Response(pack.stream().pipeThrough(new DecompressionStream('gzip')), {
    headers: { 'Content-Type': type },
  });
}

export async function startPython({ script, pyodide: info, packs }: Downloaded): Promise<PyodideAPI> {
  const [module, loader, stdlib, ...ours] = await Promise.all([
    WebAssembly.compileStreaming(unpacked(packs.wasm, 'application/wasm')),
    import(/* @vite-ignore */ script),
    unpacked(packs.stdlib).arrayBuffer(),
    unpacked(packs.code).arrayBuffer(),
    unpacked(packs.data).arrayBuffer(),
  ]);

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
    }).then(resolve, reject);
  });

  const folder = python.runPython('import sys; sys.path[-1]');
  for (const archive of ours) {
    for (const [name, data] of Object.entries(unzipSync(new Uint8Array(archive)))) {
      python.FS.mkdirTree(`${folder}/${name.replace(/[^/]*$/, '')}`);
      python.FS.writeFile(`${folder}/${name}`, data, { canOwn: true });
    }
  }
  return python;
}
