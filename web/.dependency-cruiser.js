// The client's layers, from the bottom: lib, ui, games, features. Each may import only from those below it.
// In a .svelte file, an import of types alone is not seen: the Svelte compiler drops it first.

const TEST = '\\.test\\.ts$|/samples/|^src/testing/';

/** Tests may import across layers. */
function forbid(name, from, to) {
  return { name, severity: 'error', from: { path: from, pathNot: TEST }, to };
}

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    forbid('lib-is-the-lowest-layer', '^src/lib/', { path: '^src/', pathNot: '^src/lib/' }),
    forbid('ui-imports-only-lib', '^src/ui/', { path: '^src/', pathNot: '^src/(lib|ui)/' }),
    forbid('games-import-no-feature', '^src/games/', { path: '^src/', pathNot: '^src/(lib|ui|games)/' }),
    forbid('a-game-imports-no-other-game', '^src/games/([^/]+)/', {
      path: '^src/games/',
      pathNot: '^src/games/($1/|specs\\.json)',
    }),
    forbid('reach-games-through-the-registry', '^src/(?!games/)', { path: '^src/games/[^/]+/' }),
    forbid('the-registry-imports-only-specs', '^src/games/index\\.ts', {
      path: '^src/games/[^/]+/(?!index\\.ts)',
    }),
    forbid('features-meet-at-their-index', '^src/features/([^/]+)/', {
      path: '^src/features/',
      pathNot: '^src/features/($1/|[^/]+/index\\.ts$)',
    }),
    forbid('reach-features-through-their-index', '^src/(?!features/)', {
      path: '^src/features/[^/]+/(?!index\\.ts$)',
    }),
    forbid('the-club-uses-only-the-pads-index', '^src/features/club/', { path: '^src/(lib|ui)/pad/' }),
    forbid('test-code-stays-in-tests', '^src/', { path: TEST }),
    // An import that cannot be followed would escape every rule above.
    forbid('every-import-resolves', '^src/', { path: '^\\.', couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
