// Caches one whole build, and serves the app from it.
//
// A new build is cached beside it, and takes over when a page asks or once every tab has closed.
// Pages of older builds post to this worker too, so its messages must keep their form.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches are shared by a whole origin. A scope contains no space, so no other copy of the app on
// the origin has this prefix.
const CACHE_PREFIX = `awale ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD;

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function download(file) {
  // The HTTP cache may hold the file of an older build.
  const response = await fetch(SCOPE + file, { cache: 'no-cache', integrity: FILES[file] });
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  // A redirected response may not answer a navigation, so it is copied. Other responses stay as
  // they are, since Chromium keeps no compiled code for a copy.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

/**
 * Caches the files. It fails, and leaves no new cache, unless all arrive intact and find room.
 * @param {string[]} files
 */
async function precache(files) {
  const responses = await Promise.all(files.map(download));
  const isNew = !(await caches.has(CACHE));
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(files.map((file, index) => cache.put(SCOPE + file, responses[index])));
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
}

/**
 * Caches any file that is missing. The browser or another app on the origin may empty the cache,
 * and `install` does not fire again.
 */
async function refill() {
  const held = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  await precache(Object.keys(FILES).filter((file) => !held.includes(SCOPE + file)));
}

/**
 * Deletes the caches of older builds, unless another tab may still be running one. The cache of a
 * build that is waiting to take over is never deleted.
 */
async function dropOlderBuilds() {
  const [tabs, names] = await Promise.all([worker.clients.matchAll(), caches.keys()]);
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  // Firefox 115 does not tell a service worker that another is waiting. Caches are listed oldest
  // first, so only those before this build's are deleted.
  const older = names.filter(
    (name, rank) => name.startsWith(CACHE_PREFIX) && rank < names.indexOf(CACHE),
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * Tells a page which build is in charge, and whether all of it is cached.
 * @param {Client} page
 * @param {string} build The build that the page is running.
 */
async function greet(page, build) {
  const [{ status }] = await Promise.allSettled([refill()]);
  const cached = status === 'fulfilled';
  page.postMessage({ build: BUILD, cached });
  if (cached && build === BUILD) await dropOlderBuilds();
}

/**
 * @param {Request} request
 * @returns {{ file: string, build: string } | undefined} The requested file and its build, ignoring
 *   any query string.
 */
function lookUp(request) {
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== 'GET' || !address.startsWith(SCOPE)) return undefined;
  const file = address.slice(SCOPE.length) || 'index.html';
  const build = Object.hasOwn(FILES, file) ? BUILD : file.match(/^(build-[0-9a-f]+)\//)?.[1];
  return build ? { file, build } : undefined;
}

worker.addEventListener('install', (event) => event.waitUntil(precache(Object.keys(FILES))));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  if (event.data?.takeOver) worker.skipWaiting();
  if (event.data?.build && event.source instanceof Client) {
    event.waitUntil(greet(event.source, event.data.build));
  }
});

worker.addEventListener('fetch', (event) => {
  const wanted = lookUp(event.request);
  if (!wanted) return;
  const options = { cacheName: CACHE_PREFIX + wanted.build, ignoreVary: true };
  const cached = caches.match(SCOPE + wanted.file, options).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
