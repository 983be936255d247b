// The page's end of the line to the service worker: the offline copy, and updates.
import { BUILD } from './build.js';
import { afterDrawing } from './drawing.js';

/** @typedef {'caching' | 'cached' | 'uncached' | 'uncacheable' | 'update' | 'updated'} News */

const SCRIPT = new URL('service-worker.js', location.href).href;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * @param {ServiceWorkerRegistration} found
 * @param {(news: News) => void} tell
 */
function survey(found, tell) {
  const workers = [found.installing, found.waiting, found.active];
  // One that has failed stays in its place for a moment.
  const [installing, waiting, active] = workers.map((it) =>
    it?.state === 'redundant' ? null : it,
  );
  for (const worker of workers) if (worker) worker.onstatechange = () => survey(found, tell);
  if (!active) return tell(installing || waiting ? 'caching' : 'uncached');
  if (waiting) tell('update');
  if (active.state === 'activated') active.postMessage({ build: BUILD });
}

/**
 * Registers the service worker, or looks for a newer one.
 * @param {(news: News) => void} tell
 */
async function check(tell) {
  try {
    const found = (registration = await navigator.serviceWorker.register(SCRIPT));
    found.onupdatefound = () => survey(found, tell);
    survey(found, tell);
    // With no network, the build in charge simply stays.
    if (found.active) found.update().catch(() => {});
  } catch (error) {
    // A failed download is a `TypeError`. The others are the browser's refusals.
    tell(error instanceof TypeError ? 'uncached' : 'uncacheable');
  }
}

/** Insecure pages have no service worker, and with storage blocked even asking may throw. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** @param {(news: News) => void} hear */
export function watchOffline(hear) {
  /** @type {News | undefined} */
  let latest;
  // Each piece of news draws the page again.
  const tell = (/** @type {News} */ news) => news !== latest && hear((latest = news));
  if (history.state?.isUpdating) {
    history.replaceState(history.state.before, '');
    tell('updated');
  }
  const container = workers();
  if (!container) return tell('uncacheable');
  // The controller may be that of a copy in the folder above.
  if (container.controller?.scriptURL === SCRIPT) tell('cached');
  container.onmessage = ({ data, source }) => {
    if (!(source instanceof ServiceWorker) || source.scriptURL !== SCRIPT) return;
    tell(data.cached ? 'cached' : 'uncached');
    // Another tab has let a new build take over.
    if (data.build !== BUILD && source === container.controller) tell('update');
  };
  const checkIfSeen = () => document.visibilityState === 'visible' && check(tell);
  document.addEventListener('visibilitychange', checkIfSeen);
  addEventListener('online', checkIfSeen);
  afterDrawing(() => check(tell));
}

function reload() {
  // The history's entry outlives the reload, and needs no storage.
  history.replaceState({ isUpdating: true, before: history.state }, '');
  location.reload();
}

export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return reload();
  waiting.addEventListener('statechange', () => waiting.state !== 'activating' && reload());
  waiting.postMessage({ takeOver: true });
}
