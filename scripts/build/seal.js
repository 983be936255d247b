// Names a build after its contents, and writes the service worker that caches it.
import { readFileSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync, transform } from 'esbuild';
import { inlineHashes, sha256 } from './html.js';
import { OLDEST_BROWSERS } from './targets.js';

/** index.html calls the build's folder by this placeholder until the build has its name. */
export const UNSEALED = 'build-0';
const SERVICE_WORKER = 'service-worker.js';

/**
 * Lists the files that the service worker caches. It leaves out screenshots, which are only for the
 * browser's install dialog, and dot files, which hosts do not serve.
 * @param {string} site
 * @returns {string[]}
 */
export function cachedFiles(site) {
  return readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(site, name)).isFile())
    .filter((name) => name !== SERVICE_WORKER && !/^screenshots\/|(^|\/)\./.test(name))
    .sort();
}

/**
 * @param {string} site
 * @returns {string} The name of its build, which is also the folder of the build's code and data.
 */
export function buildOf(site) {
  const build = readdirSync(site).find((name) => name.startsWith('build-'));
  if (!build) throw new Error(`${site} holds no build`);
  return build;
}

/**
 * @param {string} site
 * @returns {Record<string, string>}
 */
function hashes(site) {
  const files = cachedFiles(site);
  return Object.fromEntries(files.map((name) => [name, sha256(readFileSync(join(site, name)))]));
}

/**
 * @param {string} site
 * @param {string} name
 */
function rename(site, name) {
  const [old, index] = [buildOf(site), join(site, 'index.html')];
  renameSync(join(site, old), join(site, name));
  writeFileSync(index, readFileSync(index, 'utf8').replaceAll(`${old}/`, `${name}/`));
}

/** @returns {string} The service worker with its imports, as one script that names no build yet. */
function bundleServiceWorker() {
  const entryPoints = [fileURLToPath(new URL(`../../${SERVICE_WORKER}`, import.meta.url))];
  return buildSync({ entryPoints, bundle: true, minify: true, write: false }).outputFiles[0].text;
}

/**
 * A site that was sealed and then changed can be sealed again.
 * @param {string} site
 * @returns {Promise<string>} The build's name.
 */
export async function seal(site) {
  const source = bundleServiceWorker();
  rename(site, UNSEALED);
  const digest = sha256(source + JSON.stringify(hashes(site))).replace('sha256-', '');
  const name = `build-${Buffer.from(digest, 'base64').toString('hex', 0, 6)}`;
  rename(site, name);
  const define = {
    BUILD: JSON.stringify(name),
    FILES: JSON.stringify(hashes(site)),
    INLINE_HASHES: JSON.stringify(inlineHashes(readFileSync(join(site, 'index.html'), 'utf8'))),
  };
  const { code } = await transform(source, { define, minify: true, target: OLDEST_BROWSERS });
  writeFileSync(join(site, SERVICE_WORKER), code);
  return name;
}
