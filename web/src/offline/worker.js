// The service worker. The build puts `BUILD` in front of it: a version, the entry script, the files and
// the engine's parts.
//
// The page and the content come from the network whenever it answers, so nobody who is online runs an old
// release. A release is cached whole or not at all, so nobody who is offline runs half of one.
//
// The engine is large, so a page fetches it when it is likely to be needed (`lib/engine/download.ts`). Where it
// has been fetched, it is part of every later release.

/* global BUILD */

const SCOPE = self.registration.scope;
// Two sites under different paths of one host share its caches.
const PREFIX = `hanpan ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
const ENGINE_CACHE = `hanpan-engine ${SCOPE}`;
/** In a release's cache: the paths of its engine. */
const ENGINE_LIST = 'engine.json';
/** The lessons, guides and rules. */
const CONTENT = 'content/';
/** On Wi-Fi that connects but leads nowhere, the cache answers after this long. */
const PATIENCE_MS = 4000;

async function download(path, integrity) {
  const isNamedByContent = path.startsWith('assets/');
  const response = await fetch(path, { cache: isNamedByContent ? 'default' : 'no-cache', integrity });
  // Some hosts answer for a missing file with a page of their own.
  const isPage = response.headers.get('Content-Type')?.includes('text/html') ?? false;
  if (!response.ok || (isPage && path !== 'index.html')) throw new Error(`${path} is missing`);
  // Made anew, since a browser will not open a page from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Parts that have arrived stay, so that the next attempt goes on from there. */
async function updateEngine() {
  const cache = await caches.open(ENGINE_CACHE);
  const earlier = await Promise.all((await releases()).map(engineOf));
  const kept = new Set((await cache.keys()).map(({ url }) => url.slice(SCOPE.length)));
  if (!earlier.some((paths) => paths.length && paths.every((path) => kept.has(path)))) return;
  for (const { path, sha256 } of BUILD.engine.filter(({ path }) => !kept.has(path))) {
    // A web host may change a script's line ends. The page checks it before each start.
    await cache.put(path, await download(path, path.endsWith('.js') ? undefined : `sha256-${sha256}`));
  }
}

async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function engineOf(cacheName) {
  return (await caches.match(ENGINE_LIST, { cacheName }))?.json() ?? [];
}

async function dropUnusedEngines() {
  const used = (await Promise.all((await releases()).map(engineOf))).flat();
  const cache = await caches.open(ENGINE_CACHE);
  const unused = (await cache.keys()).filter(({ url }) => !used.includes(url.slice(SCOPE.length)));
  await Promise.all(unused.map((request) => cache.delete(request)));
}

async function install() {
  const content = await (await download(`${CONTENT}index.json`)).json();
  const paths = [...BUILD.files, ...content.map((path) => CONTENT + path)];
  const responses = await Promise.all(paths.map((path) => download(path)));
  const page = await responses[paths.indexOf('index.html')].clone().text();
  if (!page.includes(BUILD.entry)) throw new Error('The site is between two releases');
  await updateEngine();
  const cache = await caches.open(CACHE);
  try {
    await cache.put(ENGINE_LIST, new Response(JSON.stringify(BUILD.engine.map(({ path }) => path))));
    await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

/** The release before this one stays, for tabs that are still running it. */
async function activate() {
  const others = (await releases()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await dropUnusedEngines();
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
  else if (BUILD.files.includes(path) || path.startsWith(CONTENT))
    event.respondWith(networkFirst(request, path));
});
