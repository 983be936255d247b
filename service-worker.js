// Caches one whole build on the first visit, and serves the app from it.
//
// A new build is cached beside it and takes over once every tab of the old one has closed, so a
// page never meets a worker of another build.

/**
 * Filled in by scripts/precache.js: each built file, with its integrity hash.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = { version: '', files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches are shared by a whole origin. A scope holds no space, so no neighbour has this prefix.
const CACHE_PREFIX = `awale ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.version;

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  // The HTTP cache may hold the file of an older build.
  const response = await fetch(SCOPE + file, { cache: 'no-cache', integrity: BUILD.files[file] });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  // A copy, since a redirected response may not answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/** Fails, leaving the old build in charge, unless every file arrives intact. */
async function precache() {
  const files = Object.keys(BUILD.files);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(SCOPE + file, responses[index])));
}

async function takeOver() {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {string | undefined} The built file that it asks for, whatever its query string.
 */
function fileFor(request) {
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== 'GET' || !address.startsWith(SCOPE)) return undefined;
  const file = address.slice(SCOPE.length) || 'index.html';
  return Object.hasOwn(BUILD.files, file) ? file : undefined;
}

/** @type {Promise<void> | undefined} */
let refill;

/**
 * @param {string} file
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function serve(file, event) {
  const cached = await caches.match(SCOPE + file, { cacheName: CACHE, ignoreVary: true });
  if (cached) return cached;
  // The browser or a careless neighbour emptied the cache, and `install` will not come again.
  refill ??= precache().finally(() => (refill = undefined));
  event.waitUntil(refill);
  return fetch(event.request);
}

worker.addEventListener('install', (event) => event.waitUntil(precache()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const file = fileFor(event.request);
  if (file) event.respondWith(serve(file, event));
});
