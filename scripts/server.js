// A static file server on loopback, for `make run`, the tests and the pictures.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

// The policy in index.html does not reach workers, which take theirs from their script's headers.
const WORKER_POLICY = { 'Content-Security-Policy': "default-src 'self' 'wasm-unsafe-eval'" };

/** @type {Record<string, string | undefined>} */
const TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ftl': 'text/plain; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
};

/**
 * @param {string} folder
 * @param {string} base
 * @param {string} url
 * @returns {Promise<{ type: string, body: Buffer }>} Rejects unless it names a file of the folder.
 */
async function read(folder, base, url) {
  const path = decodeURIComponent(url.split('?')[0]).replace(/\/$/, '/index.html');
  const file = join(folder, path.slice(base.length));
  if (!path.startsWith(base) || !file.startsWith(folder + sep)) throw new Error('outside');
  return { type: TYPES[extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
}

/**
 * @typedef {object} Options
 * @property {string} [folder]
 * @property {string} [base]
 * @property {number} [port] 0 is any free one.
 * @property {boolean} [compress]
 * @property {(...exchange: Parameters<import('node:http').RequestListener>) => unknown} [intercept]
 *   Sees each request first, and answers it by returning something.
 */

/**
 * @param {Options} [options]
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function serve({ folder = DIST, base = '/', port = 0, compress, intercept } = {}) {
  const server = createServer(async (request, response) => {
    if (intercept?.(request, response)) return;
    try {
      const { type, body } = await read(folder, base, request.url ?? '');
      const gzips = compress && /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
      const sent = gzips ? await promisify(gzip)(body, { level: 9 }) : body;
      response.writeHead(200, {
        'Content-Type': type,
        // With nothing in the HTTP cache, only the service worker can make the app work offline.
        'Cache-Control': 'no-store',
        ...(gzips && { 'Content-Encoding': 'gzip' }),
        ...(type === TYPES['.js'] && WORKER_POLICY),
      });
      response.end(sent);
    } catch {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * Serves for a person: on the port that PORT names, or else the usual one, or else any that is free.
 * @param {number} usualPort
 * @param {Options} options
 * @returns {Promise<string>} The app's address.
 */
export async function serveOnPort(usualPort, options) {
  const port = Number(process.env.PORT || usualPort);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    console.error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
    process.exit(2);
  }
  const { url } = await serve({ ...options, port }).catch((error) => {
    console.error(`Port ${port} cannot be used (${error.code}): taking a free one.`);
    return serve(options);
  });
  return url;
}
