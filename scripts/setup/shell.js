// Running other programs, and finding them.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Tools are installed into this git-ignored folder. The Makefile puts its programs on PATH. */
export const TOOLS = join(ROOT, '.tools');

/** @param {string} message */
export function say(message) {
  console.error(`setup: ${message}`);
}

/**
 * Runs a program with its output shown.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env] Added to the environment.
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, args, env = {}) {
  say(`${program} ${args.join(' ')}`);
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  return spawnSync(program, args, { ...options, stdio: 'inherit' }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} What the program printed; empty if it is missing or fails.
 */
export function output(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8' });
  return result.status === 0 ? result.stdout.trim() : '';
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string[]} names In order of preference.
 * @returns {string | undefined} The full path of the first that is on PATH.
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}
