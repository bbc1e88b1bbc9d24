// The part of the build that makes the engine's files: Pyodide, and Hanpan's Python for it.
//
// They are compressed here, so that they are small from any host, and cut into parts that are named by their
// content, so that a broken download goes on where it stopped and a release brings only what has changed.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { leanPyodide } from './lean-pyodide.js';

const MODULE = 'virtual:engine-files';
const PART_BYTES = 2 ** 18;

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const digest = (data, form = 'hex') => createHash('sha256').update(data).digest(form);
const ofPyodide = (name) => readFileSync(path(`../node_modules/pyodide/${name}`));

/** Holds what one build may take over from the last. */
function cacheFolder() {
  const recipe = [path('engine-zips.js'), path('../../scripts/engine_files.py')].map((file) =>
    readFileSync(file),
  );
  const folder = path(
    `../node_modules/.cache/engine-${digest(ofPyodide('package.json') + recipe).slice(0, 12)}`,
  );
  mkdirSync(folder, { recursive: true });
  return folder;
}

async function compressed(data, folder, name) {
  const [file, stamp] = [join(folder, `${name}.gz`), join(folder, `${name}.of`)];
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== digest(data)) {
    writeFileSync(`${file}.draft`, await promisify(gzip)(data, { level: 9 }));
    renameSync(`${file}.draft`, file);
    writeFileSync(stamp, digest(data));
  }
  return readFileSync(file);
}

/** The list that `lib/engine/files.d.ts` describes, and each file's bytes by its path. */
async function build() {
  const folder = cacheFolder();
  const sources = new Map();

  function add(data, ending) {
    const path = `assets/engine/${digest(data).slice(0, 20)}.${ending}`;
    sources.set(path, data);
    return { path, size: data.length, sha256: digest(data, 'base64') };
  }

  async function pack(name, data) {
    const whole = await compressed(data, folder, name);
    const starts = Array.from(
      { length: Math.ceil(whole.length / PART_BYTES) },
      (_, part) => part * PART_BYTES,
    );
    return [name, starts.map((start) => add(whole.subarray(start, start + PART_BYTES), 'bin'))];
  }

  const zipping = promisify(execFile)(process.execPath, [path('engine-zips.js'), folder]);
  const lean = leanPyodide(ofPyodide);
  const [wasm] = await Promise.all([pack('wasm', lean.wasm), zipping]);
  const zips = ['stdlib', 'code', 'data'].map((name) =>
    pack(name, readFileSync(join(folder, `${name}.zip`))),
  );
  const pyodide = JSON.parse(ofPyodide('pyodide-lock.json')).info;
  const script = add(lean.script, 'js');
  return {
    list: { script, pyodide, packs: Object.fromEntries([wasm, ...(await Promise.all(zips))]) },
    sources,
  };
}

export function engine() {
  let building;
  const built = () => (building ??= build());
  return {
    name: 'hanpan-engine',
    /** For the service worker's list. */
    api: { parts: () => built().then(({ list }) => [list.script, ...Object.values(list.packs).flat()]) },
    configResolved({ command }) {
      if (command === 'build') built().catch(() => {});
    },
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    async load(id) {
      if (id === `\0${MODULE}`) return `export default ${JSON.stringify((await built()).list)}`;
    },
    async generateBundle() {
      for (const [fileName, source] of (await built()).sources)
        this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer(server) {
      server.middlewares.use('/assets/engine', async ({ originalUrl }, response) => {
        response.setHeader('Content-Type', 'text/javascript');
        response.end((await built()).sources.get(originalUrl.slice(1).split('?')[0]));
      });
    },
  };
}
