// Each tool the project needs: how to tell that it is there, and the ways to get it, in order.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './chromium.js';
import { ROOT, TOOLS, onPath, output, run } from './shell.js';

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {() => boolean | Promise<boolean>} present
 * @property {(() => unknown)[]} sources
 * @property {string} advice What to do by hand if every source fails.
 */

const WASM = 'wasm32-unknown-unknown';
const TRUNK = '0.21.14';
const BINARYEN = 121;
const CONDA_RUST = '1.96.0';

const RUST = readFileSync(join(ROOT, 'Cargo.toml'), 'utf8').match(/^rust-version = "(.+)"/m)?.[1];

// The command and the crate share an unstable format: their versions must be equal.
const WASM_BINDGEN = readFileSync(join(ROOT, 'Cargo.lock'), 'utf8').match(
  /name = "wasm-bindgen"\s+version = "(.+)"/,
)?.[1];

/**
 * Puts a program that was installed in a folder of its own on PATH.
 * @param {string} folder
 * @param {string} program
 */
function link(folder, program) {
  const shortcut = join(TOOLS, 'bin', program);
  mkdirSync(join(TOOLS, 'bin'), { recursive: true });
  rmSync(shortcut, { force: true });
  symlinkSync(join('..', folder, program), shortcut);
}

/**
 * Prebuilt programs take seconds, on a machine that has a conda client.
 * @param {string} folder
 * @param {string[]} packages
 * @returns {boolean}
 */
function fromCondaForge(folder, ...packages) {
  const conda = onPath('micromamba', 'mamba', 'conda');
  const options = [
    '-y',
    '-q',
    '-p',
    join(TOOLS, folder),
    '--override-channels',
    '-c',
    'conda-forge',
  ];
  return conda !== undefined && run(conda, ['create', ...options, ...packages]);
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function fromCrates(...args) {
  const install = ['install', '--force', '--root', TOOLS, ...args];
  // These run for a second or two a build: optimising them fully would cost minutes.
  const profile = {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: '0',
    CARGO_PROFILE_RELEASE_LTO: 'off',
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS: '16',
  };
  // A mirror may lack a version that the crate's own lock file names.
  return run('cargo', [...install, '--locked'], profile) || run('cargo', install, profile);
}

/** @returns {boolean} */
function rustFromCondaForge() {
  return fromCondaForge('rust', `rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`);
}

/** Adds a toolchain for this project, and leaves the user's default one as it is. */
function rustFromRustup() {
  const version = `${RUST}.0`;
  const parts = ['--profile', 'minimal', '-c', 'rustfmt,clippy', '-t', WASM, '--no-self-update'];
  run('rustup', ['toolchain', 'install', version, ...parts]);
  const toolchain = output('rustup', ['run', version, 'rustc', '--print', 'sysroot']);
  if (toolchain && existsSync(join(toolchain, 'lib/rustlib', WASM))) {
    mkdirSync(TOOLS, { recursive: true });
    rmSync(join(TOOLS, 'rust'), { recursive: true, force: true });
    symlinkSync(toolchain, join(TOOLS, 'rust'));
  }
}

/** @param {string | undefined} version */
const minor = (version) => Number(version?.match(/1\.(\d+)/)?.[1]);

/** @type {Tool} */
const rust = {
  name: `Rust ${RUST} or later`,
  present: () => minor(output('rustc', ['--version'])) >= minor(RUST),
  sources: [rustFromRustup, rustFromCondaForge],
  advice: 'install rustup, then run: rustup update',
};

/** @type {Tool} */
const wasmTarget = {
  name: 'the Rust wasm target',
  present: () => existsSync(output('rustc', ['--print', 'target-libdir', '--target', WASM])),
  sources: [() => run('rustup', ['target', 'add', WASM]), rustFromCondaForge],
  advice: `run: rustup target add ${WASM}`,
};

/** @type {Tool} */
const trunk = {
  name: `Trunk ${TRUNK}`,
  present: () => output('trunk', ['--version']) === `trunk ${TRUNK}`,
  sources: [
    () => fromCondaForge('trunk', `trunk=${TRUNK}`) && link('trunk/bin', 'trunk'),
    () => fromCrates(`trunk@${TRUNK}`),
  ],
  advice: `put Trunk ${TRUNK} on PATH`,
};

/** @type {Tool} */
const wasmBindgen = {
  name: `wasm-bindgen ${WASM_BINDGEN}`,
  present: () => output('wasm-bindgen', ['--version']).split(' ')[1] === WASM_BINDGEN,
  sources: [() => fromCrates(`wasm-bindgen-cli@${WASM_BINDGEN}`, '--bin', 'wasm-bindgen')],
  advice: `put wasm-bindgen ${WASM_BINDGEN} on PATH`,
};

/** @type {Tool} */
const wasmOpt = {
  name: `wasm-opt ${BINARYEN}`,
  present: () => Number(output('wasm-opt', ['--version']).split(' ')[2]) >= BINARYEN,
  sources: [
    () => fromCondaForge('binaryen', `binaryen=${BINARYEN}`) && link('binaryen/bin', 'wasm-opt'),
    () =>
      run('npm', ['install', '--prefix', join(TOOLS, 'npm'), `binaryen@${BINARYEN}.0.0`]) &&
      link('npm/node_modules/.bin', 'wasm-opt'),
  ],
  advice: `put wasm-opt from Binaryen ${BINARYEN} on PATH`,
};

/** @type {Tool} */
const rustLinters = {
  name: 'rustfmt and Clippy',
  present: () => ['fmt', 'clippy'].every((tool) => output('cargo', [tool, '--version'])),
  sources: [() => run('rustup', ['component', 'add', 'rustfmt', 'clippy'])],
  advice: 'run: rustup component add rustfmt clippy',
};

const NPM_STAMP = join(ROOT, 'node_modules', '.lock-hash');
const NPM_LOCK_HASH = createHash('sha256')
  .update(readFileSync(join(ROOT, 'package-lock.json')))
  .digest('hex');

/** @type {Tool} */
const npmPackages = {
  name: 'the npm packages',
  present: () => existsSync(NPM_STAMP) && readFileSync(NPM_STAMP, 'utf8') === NPM_LOCK_HASH,
  sources: [() => run('npm', ['ci']) && writeFileSync(NPM_STAMP, NPM_LOCK_HASH)],
  advice: 'see why `npm ci` fails',
};

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function fromDebian(...args) {
  // Ubuntu has apt-get too, but its Chromium is a stub for a snap.
  const system = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return (
    process.getuid?.() === 0 &&
    /^ID=debian$/m.test(system) &&
    run('apt-get', ['update', '-qq']) &&
    run('apt-get', ['install', '-y', '-qq', ...args], { DEBIAN_FRONTEND: 'noninteractive' })
  );
}

/** @type {Tool} */
const chromium = {
  name: 'Chromium',
  present: async () => (await findChromium()) !== undefined,
  sources: [
    () => fromDebian('chromium'),
    () => run('npx', ['playwright', 'install', '--no-shell', 'chromium']),
  ],
  advice:
    'install Chromium or Chrome, and set CHROMIUM to its path if it is not on PATH; or, if the ' +
    'download worked, add its libraries with: npx playwright install-deps chromium',
};

/** Each program that the screen reader's desktop runs, and its Debian packages. */
const DESKTOP = {
  orca: 'orca at-spi2-core procps',
  'speech-dispatcher': 'speech-dispatcher speech-dispatcher-espeak-ng',
  'dbus-daemon': 'dbus',
  Xvfb: 'xvfb',
  openbox: 'openbox',
  setxkbmap: 'x11-xkb-utils',
  xdotool: 'xdotool',
};
const DESKTOP_PACKAGES = Object.values(DESKTOP).join(' ');

/** @type {Tool} */
const orca = {
  name: 'Orca and a desktop for it',
  present: () => Object.keys(DESKTOP).every((program) => onPath(program)),
  sources: [() => fromDebian('--no-install-recommends', ...DESKTOP_PACKAGES.split(' '))],
  advice: `it runs on Linux only, where Debian's packages are: ${DESKTOP_PACKAGES}`,
};

/** @type {Record<string, Tool[] | undefined>} */
export const NEEDS = {
  rust: [rust],
  build: [rust, wasmTarget, trunk, wasmBindgen, wasmOpt],
  lint: [rust, wasmTarget, rustLinters, npmPackages],
  browser: [npmPackages, chromium],
  'screen-reader': [npmPackages, chromium, orca],
};
