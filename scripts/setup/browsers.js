// Where the browsers that tests and pictures use are.
import { join } from 'node:path';
import { TOOLS, onPath, output } from './shell.js';

const MACOS_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** Chromium builds its address bar's pop-ups for each window, which doubles the cost of a short test. */
export const LEAN_CHROMIUM = `--disable-features=${[
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // The flag replaces Playwright's own, whose job is a steady browser that calls no service.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,MediaRouter',
  'OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,LensOverlay',
]}`;

// Playwright reads this when it is first imported.
process.env.PLAYWRIGHT_BROWSERS_PATH ??= join(TOOLS, 'browsers');

/**
 * A file may be there and not start: Ubuntu's stub for a snap, or a download without its libraries.
 * @param {string | undefined} path
 */
const starts = (path) => path !== undefined && output(path, ['--version']) !== '';

/** @param {string} variable Names a browser, if it is set. */
function chosenBy(variable) {
  const path = process.env[variable];
  if (path && !starts(path)) throw new Error(`${variable} names "${path}", which does not start`);
  return path;
}

/**
 * The CHROMIUM variable, else the machine's own browser, else the one Playwright downloaded.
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
 * Chromium's engine without its windows, which runs a short test in a quarter less time.
 * @returns {string | undefined} Nothing if it is not installed, or if CHROMIUM names a browser.
 */
export function findChromiumShell() {
  return process.env.CHROMIUM ? undefined : [onPath('chromium-headless-shell')].find(starts);
}

/**
 * The FIREFOX variable, else the machine's own browser.
 * @returns {string | undefined}
 */
export function findFirefox() {
  return chosenBy('FIREFOX') || ['firefox-esr', 'firefox'].map((name) => onPath(name)).find(starts);
}
