// Caches one whole build, and serves the app from it.
//
// A new build is cached beside it, and takes over when a page asks or once every tab has closed.
// Pages of older builds post to this worker too, so its messages must keep their form.
import { downloadAll } from './src/js/offline/download.js';
import { CacheFault, reportOf } from './src/js/offline/fault.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches are shared by a whole origin. A scope contains no space, so no other copy of the app on
// the origin has this prefix.
const CACHE_PREFIX = `awale ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD;

/**
 * @param {string} file
 * @param {Response} response
 */
async function store(file, response) {
  try {
    await (await caches.open(CACHE)).put(SCOPE + file, response);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new CacheFault(file, isFull ? 'no-room' : 'refused');
  }
}

/**
 * Caches the files. It fails, and leaves no new cache, unless all arrive intact and find room.
 * @param {string[]} files
 */
async function precache(files) {
  const responses = await downloadAll(SCOPE, files);
  const isNew = !(await caches.has(CACHE));
  // Every write must end before the cache is deleted, or a late one would make it again.
  const writes = await Promise.allSettled(files.map((file, rank) => store(file, responses[rank])));
  const failed = writes.find((write) => write.status === 'rejected');
  if (!failed) return;
  if (isNew) await caches.delete(CACHE);
  throw failed.reason;
}

/** Caches the build. If that fails, the pages are told why, since the browser does not tell them. */
async function install() {
  try {
    await precache(Object.keys(FILES));
  } catch (error) {
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    for (const page of pages.filter(({ url }) => url.startsWith(SCOPE))) {
      page.postMessage({ fault: reportOf(error) });
    }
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
 * Tells a page which build is in charge, whether all of it is cached, and if not, why.
 * @param {Client} page
 * @param {string} build The build that the page is running.
 */
async function greet(page, build) {
  const [outcome] = await Promise.allSettled([refill()]);
  const cached = outcome.status === 'fulfilled';
  page.postMessage({ build: BUILD, cached, fault: cached ? undefined : reportOf(outcome.reason) });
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

worker.addEventListener('install', (event) => event.waitUntil(install()));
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
