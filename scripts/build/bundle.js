// The page, the study and the worker each become one script and one wasm file.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/** @type {Record<string, { entry: string, format: 'esm' | 'iife', passes: string[], usesYew: boolean }>} */
const PROGRAMS = {
  page: { entry: 'boot.js', format: 'esm', passes: FOR_GZIP, usesYew: true },
  study: { entry: 'study-boot.js', format: 'esm', passes: FOR_GZIP, usesYew: true },
  worker: { entry: 'worker-boot.js', format: 'iife', passes: ['-O3'], usesYew: false },
};

/** @param {string} path */
const importsOf = (path) => WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(path)));

/**
 * The names that tie the wasm to its glue hold hashes, which do not compress: both get short ones.
 * @param {string} from
 * @param {string} to
 * @param {string[]} passes
 * @param {string} glue
 * @returns {string} The glue for the new wasm.
 */
function optimise(from, to, passes, glue) {
  const args = [...FEATURES, ...passes, '--minify-imports-and-exports-and-modules', from, '-o', to];
  const report = execFileSync('wasm-opt', args, { encoding: 'utf8' });
  // Binaryen first printed `old => new` lines, and later lists of JSON.
  const pairs = report.matchAll(/"?([\w$]+)(?: => |", ")([\w$]+)(?:"\]|$)/gm);
  const short = new Map(Array.from(pairs, ([, before, after]) => [before, after]));
  // All imports are now of the module `a`, even those that went straight to one of our scripts.
  const direct = importsOf(from)
    .filter(({ module }) => !module.endsWith('_bg.js'))
    .map(({ module, name }) => {
      const [, script] = glue.match(`as (\\w+) from "${module}"`) ?? [];
      return ` ${short.get(name)}: ${script}.${name}`;
    });
  const renamed = glue
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: )/g, (name) => short.get(name) ?? name)
    .replace(/"\.\/\w+_bg\.js": import0[^}]*/, () => `a: { ...import0,${direct} }`);

  for (const { name } of importsOf(to)) {
    if (!renamed.includes(` ${name}: `)) throw new Error(`the glue lacks the import ${name}`);
  }
  return renamed;
}

/**
 * @param {string} from Holds what wasm-bindgen wrote, which is removed.
 * @param {string} to
 */
export async function bundle(from, to) {
  mkdirSync(to);
  for (const [name, { entry, format, passes, usesYew }] of Object.entries(PROGRAMS)) {
    const [glue, wasm] = [`${name}.js`, `${name}_bg.wasm`].map((file) => join(from, file));
    const optimised = join(to, `${name}.wasm`);
    const source = readFileSync(glue, 'utf8');
    writeFileSync(
      glue,
      optimise(wasm, optimised, passes, usesYew ? withWholeFrames(source) : source),
    );
    await build({
      entryPoints: [join(SCRIPTS, entry)],
      outfile: join(to, `${name}.js`),
      // The entry imports the glue by its bare name, and the glue the scripts that Rust calls.
      nodePaths: [from, SCRIPTS],
      bundle: true,
      minify: true,
      format,
      target: OLDEST_BROWSERS,
      define: format === 'iife' ? { 'import.meta.url': 'location.href' } : {},
    });
    for (const file of [glue, wasm]) rmSync(file);
  }
}
