// Finds the browsers that the tests and the picture script use.
import { join } from 'node:path';
import { TOOLS, onPath, output } from './shell.js';

const MACOS_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** Chromium builds its address bar's pop-ups for each window, which doubles the cost of a short test. */
export const LEAN_CHROMIUM = `--disable-features=${[
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // This flag overrides Playwright's own, so it repeats the features that Playwright disables to
  // keep the browser steady and stop it calling online services.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter',
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay',
]}`;

// Playwright reads this variable when it is first imported.
process.env.PLAYWRIGHT_BROWSERS_PATH ??= join(TOOLS, 'browsers');

/**
 * A file may be there and not start: Ubuntu's stub for a snap, or a download without its libraries.
 * @param {string | undefined} path
 */
const starts = (path) => path !== undefined && output(path, ['--version']) !== '';

/** @param {string} variable The environment variable that may hold a browser's path. */
function chosenBy(variable) {
  const path = process.env[variable];
  if (path && !starts(path)) throw new Error(`${variable} names "${path}", which does not start`);
  return path;
}

/**
 * Returns the browser that CHROMIUM names, or else the machine's own, or else Playwright's.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const names = ['google-chrome', 'chromium', 'chromium-browser'];
  const installed =
    chosenBy('CHROMIUM') || [...names.map((name) => onPath(name)), ...MACOS_APPS].find(starts);
  if (installed) return installed;
  const { chromium } = await import('@playwright/test');
  return [chromium.executablePath()].find(starts);
}

/**
 * Finds Chromium's headless shell, which runs a short test in a quarter less time.
 * @returns {string | undefined} Its path, unless it is missing or CHROMIUM names a browser.
 */
export function findChromiumShell() {
  return process.env.CHROMIUM ? undefined : [onPath('chromium-headless-shell')].find(starts);
}

/**
 * Returns the browser that FIREFOX names, or else the machine's own Firefox.
 * @returns {string | undefined}
 */
export function findFirefox() {
  return chosenBy('FIREFOX') || ['firefox-esr', 'firefox'].map((name) => onPath(name)).find(starts);
}
