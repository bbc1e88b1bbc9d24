// Has Chromium compile a script's functions off the page's thread, as the script arrives.
// It otherwise compiles each at its first call, and that was half of a table's first drawing.

export function compileAhead() {
  return {
    name: 'hanpan-compile-ahead',
    generateBundle: {
      // The comment counts only at the top, and Vite's own step puts code there.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
