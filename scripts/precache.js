// Trunk's last step: writes the list of built files, and a version made from them, into the
// service worker. A list kept by hand would rot.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PLACEHOLDER = "{ version: '', files: {} }";
const SERVICE_WORKER = 'service-worker.js';

const folder = process.env.TRUNK_STAGING_DIR;
if (!folder) throw new Error('Trunk runs this script: use `make dist`.');

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content);

const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => statSync(join(folder, name)).isFile())
  // Screenshots are only for the browser's install dialog, and hosts do not serve dot files.
  .filter((name) => name !== SERVICE_WORKER && !/^screenshots\/|(^|\/)\./.test(name))
  .sort();
const files = Object.fromEntries(
  names.map((name) => [
    name,
    `sha256-${sha256(readFileSync(join(folder, name))).digest('base64')}`,
  ]),
);

const source = readFileSync(join(folder, SERVICE_WORKER), 'utf8');
if (!source.includes(PLACEHOLDER)) throw new Error(`${SERVICE_WORKER} lacks ${PLACEHOLDER}`);
const version = sha256(JSON.stringify(files)).digest('hex').slice(0, 16);
const build = JSON.stringify({ version, files }, null, 2);
writeFileSync(join(folder, SERVICE_WORKER), source.replace(PLACEHOLDER, build));
