// The page and the worker each become one script and one wasm file.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { OLDEST_BROWSERS } from './targets.js';
import { withWholeFrames } from './whole-frames.js';

const SCRIPTS = fileURLToPath(new URL('../../src/js', import.meta.url));
const FEATURES = [
  '--enable-bulk-memory',
  '--enable-nontrapping-float-to-int',
  '--enable-sign-ext',
  '--enable-simd',
];
/** Code that repeats, and like functions side by side, make a longer file and a shorter download. */
const FOR_GZIP = [
  '-Oz',
  '--one-caller-inline-max-function-size=30',
  '--skip-pass=merge-similar-functions',
  '--reorder-functions-by-name',
  '--strip-producers',
];

/** @type {Record<string, { loader: string, format: 'esm' | 'iife', passes: string[] }>} */
const PROGRAMS = {
  page: { loader: 'boot.js', format: 'esm', passes: FOR_GZIP },
  worker: { loader: 'worker-boot.js', format: 'iife', passes: ['-O3'] },
};

/**
 * @param {string} from The folder that holds what wasm-bindgen wrote, which is removed.
 * @param {string} to
 * @param {boolean} isRelease A build for development is not optimised, which would take most of its time.
 */
export async function bundle(from, to, isRelease) {
  mkdirSync(to);
  const pageGlue = join(from, 'page.js');
  writeFileSync(pageGlue, withWholeFrames(readFileSync(pageGlue, 'utf8')));
  for (const [name, { loader, format, passes }] of Object.entries(PROGRAMS)) {
    const [glue, wasm] = [`${name}.js`, `${name}_bg.wasm`].map((file) => join(from, file));
    const output = join(to, `${name}.wasm`);
    if (isRelease) execFileSync('wasm-opt', [...FEATURES, ...passes, wasm, '-o', output]);
    else copyFileSync(wasm, output);
    await build({
      entryPoints: [join(SCRIPTS, loader)],
      outfile: join(to, `${name}.js`),
      // The loader imports the glue by its bare name.
      nodePaths: [from],
      bundle: true,
      minify: isRelease,
      format,
      target: OLDEST_BROWSERS,
      define: format === 'iife' ? { 'import.meta.url': 'location.href' } : {},
    });
    for (const file of [glue, wasm]) rmSync(file);
  }
}
