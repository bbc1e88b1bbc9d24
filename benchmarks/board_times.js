// Opens a route of the analysis board, and resolves to the seconds until each thing first showed.
([route, precision]) =>
  new Promise((resolve) => {
    const [began, seen] = [performance.now(), {}];
    const all = (id, within = document) => [...within.querySelectorAll(`[data-testid=${id}]`)];
    // A move that is exactly as good as the best shows no gap.
    const noiseOf = (row) => all('gap', row)[0]?.dataset.noise ?? (row.dataset.mark ? 0 : Infinity);
    const isPrecise = (row) => +noiseOf(row) <= precision;
    const watcher = new MutationObserver(() => {
      const [[board], rows] = [all('board'), all('ranked')];
      // The position before stays in sight for a moment.
      if (board?.dataset.done !== 'true') seen.left = 0;
      if (!('left' in seen) || !rows.length) return;
      const now = (performance.now() - began) / 1000;
      seen.first ??= now;
      if (rows.slice(0, 3).every(isPrecise) && rows[0].dataset.mark) seen.precise ??= now;
      if (board.dataset.done !== 'true') return;
      watcher.disconnect();
      resolve([seen.first, seen.precise ?? Infinity, now]);
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    location.hash = route;
  });
