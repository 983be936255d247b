// Builds the app as it was at a past commit, for the benchmarks to compare with.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, TOOLS, output, run } from './setup/shell.js';

const BASELINES = join(ROOT, 'target', 'baseline');

/**
 * A commit with another lock file installs its own packages, as it would otherwise replace ours.
 * @param {string} sources
 */
function lendPackages(sources) {
  const [ours, theirs] = [ROOT, sources].map((it) => readFileSync(join(it, 'package-lock.json')));
  if (ours.equals(theirs)) symlinkSync(join(ROOT, 'node_modules'), join(sources, 'node_modules'));
}

/**
 * @param {string} commit
 * @param {string} site Appears only once the build is whole.
 */
function build(commit, site) {
  const sources = `${site}-sources`;
  const archive = join(sources, 'sources.tar');
  rmSync(sources, { recursive: true, force: true });
  mkdirSync(sources, { recursive: true });
  const isUnpacked =
    run('git', ['archive', '--output', archive, commit]) &&
    run('tar', ['-xf', archive, '-C', sources]);
  if (!isUnpacked) throw new Error(`${commit} could not be unpacked`);
  lendPackages(sources);
  // Our tools are lent through PATH, so that a commit which needs other versions leaves them alone.
  const PATH = [join(TOOLS, 'bin'), join(TOOLS, 'rust/bin'), process.env.PATH].join(delimiter);
  // In a folder shared with our build, Cargo would take our newer wasm for that of these old files.
  const env = { PATH, CARGO_TARGET_DIR: join(sources, 'target') };
  if (!run('make', ['-C', sources, 'dist'], env)) throw new Error(`${commit} does not build`);
  renameSync(join(sources, 'dist'), site);
  rmSync(sources, { recursive: true });
}

/**
 * @param {string} ref Anything that git takes for a commit.
 * @returns {string} The folder of its build, which is kept for the next time.
 */
export function buildAt(ref) {
  const commit = output('git', ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  if (!commit) throw new Error(`"${ref}" is not a commit in this repository's history`);
  const site = join(BASELINES, commit);
  if (!existsSync(site)) build(commit, site);
  return site;
}
