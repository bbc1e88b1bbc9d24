// The client's layers, from the bottom: lib, ui, games, features. Each may import only from those below it.
// In a .svelte file, an import of types alone is not seen: the Svelte compiler drops it first.

/** The features that others may import. Each of them may import only those before it, so none form a cycle. */
const SHARED_FEATURES = ['backup', 'house', 'referee', 'lobby', 'coach', 'progress', 'pad'];

const TEST = '\\.test\\.ts$|/samples/|^src/testing/';
const features = (names) => `^src/features/(${names.join('|')})/`;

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
    forbid('import-only-shared-features', '^src/features/([^/]+)/', {
      path: '^src/features/',
      pathNot: features(['$1', ...SHARED_FEATURES]),
    }),
    ...SHARED_FEATURES.slice(0, -1).map((name, index) =>
      forbid('shared-features-keep-their-order', features([name]), {
        path: features(SHARED_FEATURES.slice(index + 1)),
      }),
    ),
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
