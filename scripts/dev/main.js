// Rebuilds the app whenever a source is saved, and reloads the pages that show it: `make dev`.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveOnPort } from '../server.js';

const FOLDER = fileURLToPath(new URL('../../target/dev-site', import.meta.url));
const RELOADER = readFileSync(new URL('reloader.js', import.meta.url));
/** The port is not that of `make run`, whose service worker would go on answering for it. */
const PORT = 4849;

const WAITING_PAGE = '<!doctype html><title>Building…</title><head></head><p>Building…</p>';

/** @returns {{ html: string, build: string }} The latest build that is whole, or else a page that waits for one. */
function latest() {
  const index = join(FOLDER, 'index.html');
  const html = existsSync(index) ? readFileSync(index, 'utf8') : '';
  const build = html.match(/build-[0-9a-f]+/)?.[0];
  const isWhole = build && existsSync(join(FOLDER, build));
  return isWhole ? { html, build } : { html: WAITING_PAGE, build: '' };
}

/**
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:http').ServerResponse} response
 */
function intercept(request, response) {
  /** @type {(type: string, body: string | Buffer) => unknown} */
  const send = (type, body) =>
    response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
  switch (request.url?.split('?')[0]) {
    case '/':
    case '/index.html': {
      const { html, build } = latest();
      const reloader = `<script src="reloader.js" data-build="${build}"></script>`;
      return send('text/html', html.replace('</head>', `${reloader}$&`));
    }
    case '/reloader.js':
      return send('text/javascript', RELOADER);
    case '/latest-build':
      return send('text/plain', latest().build);
    default:
      return undefined;
  }
}

const url = await serveOnPort(PORT, { folder: FOLDER, intercept });
console.log(`Awalé et mancala is at ${url}, and follows each save (Ctrl-C stops it)`);
const trunk = spawn('trunk', ['watch', '--release=false', '--dist', FOLDER], { stdio: 'inherit' });
trunk.on('exit', (code) => process.exit(code ?? 1));
process.on('SIGTERM', () => trunk.kill());
