// The part of the build that makes the site installable and lets it open offline.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export function offline(engineParts: () => Promise<{ path: string }[]>): Plugin {
  let root = '';
  let publicDir = '';
  return {
    name: 'hanpan-offline',
    apply: 'build',
    enforce: 'post',
    configResolved: (config) => void ({ root, publicDir } = config),

    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],

    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const engine = await engineParts();
        const built = Object.values(bundle).filter(
          (file) => !engine.some(({ path }) => path === file.fileName),
        );
        const copied = readdirSync(publicDir);
        const worker = readFileSync(join(root, 'src/offline/worker.js'), 'utf8');
        const hash = createHash('sha256').update(worker);
        for (const file of built) hash.update(file.type === 'chunk' ? file.code : file.source);
        for (const name of copied) hash.update(readFileSync(join(publicDir, name)));
        const build = {
          version: hash.digest('hex').slice(0, 16),
          entry: built.find((file) => file.type === 'chunk' && file.isEntry)?.fileName,
          files: [...built.map((file) => file.fileName), ...copied],
          engine,
        };
        this.emitFile({
          type: 'asset',
          fileName: 'sw.js',
          source: `const BUILD = ${JSON.stringify(build)};\n${worker}`,
        });
      },
    },
  };
}
