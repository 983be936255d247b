// The page and the worker each become one script and one wasm file.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { namedInOrderOfLikeness } from './function-order.js';
import { OLDEST_BROWSERS } from './targets.js';
import { withWholeFrames } from './whole-frames.js';

const SCRIPTS = fileURLToPath(new URL('../../src/js', import.meta.url));
const FEATURES = [
  '--enable-bulk-memory',
  '--enable-nontrapping-float-to-int',
  '--enable-sign-ext',
  '--enable-simd',
];
/** Code that repeats makes a longer file and a shorter download. */
const FOR_GZIP = [
  '-Oz',
  '--one-caller-inline-max-function-size=30',
  '--skip-pass=merge-similar-functions',
  '--skip-pass=memory-packing',
  '--skip-pass=local-cse',
  '--low-memory-unused',
  '--strip-producers',
];

/** @type {(passes: string[], from: string, to: string) => unknown} */
const wasmOpt = (passes, from, to) =>
  execFileSync('wasm-opt', [...FEATURES, ...passes, from, '-o', to]);

/** @type {(from: string, to: string) => void} */
const forSpeed = (from, to) => void wasmOpt(['-O3'], from, to);

/** @type {typeof forSpeed} */
const forGzip = (from, to) => {
  wasmOpt(FOR_GZIP, from, to);
  // Control flow that is taken apart and built again comes out shorter.
  wasmOpt(['--flatten', '--rereloop', ...FOR_GZIP], to, to);
  wasmOpt(['--gufa', ...FOR_GZIP], to, to);
  wasmOpt(FOR_GZIP, to, to);
  writeFileSync(to, namedInOrderOfLikeness(readFileSync(to)));
  wasmOpt([...FOR_GZIP, '--reorder-functions-by-name'], to, to);
};

/** @type {Record<string, { loader: string, optimise: typeof forSpeed }>} */
const PROGRAMS = {
  page: { loader: 'boot.js', optimise: forGzip },
  worker: { loader: 'worker-boot.js', optimise: forSpeed },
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
  for (const [name, { loader, optimise }] of Object.entries(PROGRAMS)) {
    const [glue, wasm] = [`${name}.js`, `${name}_bg.wasm`].map((file) => join(from, file));
    const output = join(to, `${name}.wasm`);
    if (isRelease) optimise(wasm, output);
    else copyFileSync(wasm, output);
    await build({
      entryPoints: [join(SCRIPTS, loader)],
      outfile: join(to, `${name}.js`),
      // The loader imports the glue by its bare name.
      nodePaths: [from],
      bundle: true,
      minify: isRelease,
      // Chromium compiles a classic script once, as the service worker caches it, but not a module.
      format: 'iife',
      // On a first visit, this has it compiled while the wasm downloads.
      banner: { js: '//# allFunctionsCalledOnLoad' },
      target: OLDEST_BROWSERS,
      define: { 'import.meta.url': 'location.href' },
    });
    for (const file of [glue, wasm]) rmSync(file);
  }
}
