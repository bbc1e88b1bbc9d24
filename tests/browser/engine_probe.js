// Lets a test or a benchmark speak to the engine's worker as the page does, and put a table into its database.
{
  const send = Worker.prototype.postMessage;
  let worker;
  Worker.prototype.postMessage = function (...message) {
    worker = this;
    return send.apply(this, message);
  };

  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  window.probe = {
    ask: async (...request) => (await probe.answer(...request))[1],

    /** The status, text and media type. The page must have started the engine. */
    answer(method, path, body = '') {
      const id = String(Math.random());
      const argumentList = [method, path, new Blob([body])].map((value) => ({ type: 'RAW', value }));
      return new Promise((resolve) => {
        worker.addEventListener('message', ({ data }) => data.id === id && resolve(data.value));
        worker.postMessage({ id, type: 'APPLY', path: ['request'], argumentList });
      });
    },

    /** `rows` has each store's [key, value] pairs. The page must have made the database. */
    async store(rows) {
      const database = await done(indexedDB.open('hanpan.games'));
      const change = database.transaction(Object.keys(rows), 'readwrite');
      for (const [name, pairs] of Object.entries(rows)) {
        for (const [key, value] of pairs) change.objectStore(name).put(value, key ?? undefined);
      }
      await done(change);
      database.close();
    },

    async stored(name) {
      const database = await done(indexedDB.open('hanpan.games'));
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      database.close();
      return keys.map((key, place) => [store.keyPath ? null : key, values[place]]);
    },
  };
}
