// Downloads the files of a build, and says of any that fails why it did.
import { belongsToBuild } from './contents.js';
import { CacheFault } from './fault.js';

/**
 * The downloads are given up once no byte of any has come for this long. They share the one limit,
 * since on a slow line a file may wait long for its turn.
 */
const SILENCE_MILLIS = 30_000;

/**
 * Reads a copy of the body, and leaves the response as it came.
 * @param {Response} response
 * @param {() => void} onProgress
 * @returns {Promise<Blob>}
 */
async function readCopy(response, onProgress) {
  const reader = response.clone().body?.getReader();
  const chunks = [];
  for (;;) {
    onProgress();
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Blob(chunks);
    chunks.push(chunk);
  }
}

/**
 * The hash is not left to `fetch`, which would report a wrong one as a failure of the network, and
 * would show no progress.
 * @param {string} scope
 * @param {string} file
 * @param {AbortSignal} signal
 * @param {() => void} onProgress
 * @returns {Promise<Response>}
 */
async function download(scope, file, signal, onProgress) {
  const interrupt = () => {
    throw new CacheFault(file, signal.aborted ? 'stalled' : 'network');
  };
  // The HTTP cache may hold the file of an older build.
  const response = await fetch(scope + file, { cache: 'no-cache', signal }).catch(interrupt);
  if (!response.ok) throw new CacheFault(file, 'status', response.status);
  const content = await readCopy(response, onProgress).catch(interrupt);
  if (!(await belongsToBuild(file, content))) throw new CacheFault(file, 'altered');
  // A redirected response may not answer a navigation, so it is copied. Other responses stay as
  // they are, since Chromium keeps no compiled code for a copy.
  return response.redirected ? new Response(content, response) : response;
}

/**
 * Rejects with the first `CacheFault`, and then stops the other downloads.
 * @param {string} scope The address of the app's folder.
 * @param {string[]} files
 * @returns {Promise<Response[]>}
 */
export async function downloadAll(scope, files) {
  const downloads = new AbortController();
  let watchdog = 0;
  const onProgress = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => downloads.abort(), SILENCE_MILLIS);
  };
  onProgress();
  try {
    return await Promise.all(files.map((it) => download(scope, it, downloads.signal, onProgress)));
  } catch (fault) {
    downloads.abort();
    throw fault;
  } finally {
    clearTimeout(watchdog);
  }
}
