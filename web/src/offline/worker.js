// The service worker. The build puts `BUILD` in front of it: a version, the entry script, the files and the games.
//
// The page and the content come from the network whenever it answers, so nobody who is online runs an old
// release. A release is cached whole or not at all, so nobody who is offline runs half of one.

/* global BUILD */

const SCOPE = self.registration.scope;
// Two sites under different paths of one host share its caches.
const PREFIX = `hanpan ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
const RULES = BUILD.games.flatMap((game) =>
  ['rules', 'glossary', 'questions', 'house'].map((name) => `content/${game}/${name}.json`),
);
/** On Wi-Fi that connects but leads nowhere, the cache answers after this long. */
const PATIENCE_MS = 4000;

async function download(path) {
  const isNamedByContent = path.startsWith('assets/');
  const response = await fetch(path, { cache: isNamedByContent ? 'default' : 'no-cache' });
  // Some hosts answer for a missing file with a page of their own.
  const isPage = response.headers.get('Content-Type')?.includes('text/html') ?? false;
  if (!response.ok || (isPage && path !== 'index.html')) throw new Error(`${path} is missing`);
  // Made anew, since a browser will not open a page from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

async function install() {
  const paths = [...BUILD.files, ...RULES];
  const responses = await Promise.all(paths.map(download));
  const page = await responses[paths.indexOf('index.html')].clone().text();
  if (!page.includes(BUILD.entry)) throw new Error('The site is between two releases');
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** The release before this one stays, for tabs that are still running it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request, path) {
  const cached = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  const fresh = fetch(request, { cache: 'no-cache' }).then(
    (response) => (response.status >= 500 ? cached : response),
    () => cached,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached))]);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  // A request that forbids caches is asking whether the network is back.
  if (request.method !== 'GET' || request.cache === 'no-store' || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || 'index.html';
  if (path.startsWith('assets/')) event.respondWith(cacheFirst(request));
  else if (BUILD.files.includes(path) || RULES.includes(path)) event.respondWith(networkFirst(request, path));
});
