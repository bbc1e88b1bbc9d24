import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { compileAhead } from './scripts/compile-ahead';
import { engine } from './scripts/engine';
import { oldestSafari } from './scripts/oldest-safari';
import { words } from './scripts/words';
import { offline } from './src/offline/plugin';

const engineFiles = engine();
const server = 'http://127.0.0.1:8000';

export default defineConfig({
  // Relative addresses let the same build work as a static site under any path.
  base: './',
  plugins: [svelte(), words(), engineFiles, compileAhead(), offline(engineFiles.api.parts), oldestSafari()],
  worker: { format: 'es', rollupOptions: { external: [/^node:/, 'ws'] } },
  build: {
    outDir: '../src/hanpan/server/static',
    emptyOutDir: true,
    target: ['es2022', 'safari16'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // So that a page downloads only what it takes from another feature's index.
    rollupOptions: { treeshake: { moduleSideEffects: (id) => !/features\/\w+\/index\.ts$/.test(id) } },
  },
  server: {
    proxy: { '/_api': { target: server, ws: true } },
  },
  resolve: process.env.VITEST ? { conditions: ['browser'] } : undefined,
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/testing/setup.ts'],
    pool: 'threads',
    maxWorkers: 1,
    testTimeout: 60_000,
  },
});
