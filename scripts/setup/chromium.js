// Where the Chromium that tests and pictures use is.
import { join } from 'node:path';
import { TOOLS, onPath, output } from './shell.js';

const MACOS_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

// Playwright reads this when it is first imported.
process.env.PLAYWRIGHT_BROWSERS_PATH ??= join(TOOLS, 'browsers');

/**
 * A file may be there and not start: Ubuntu's stub for a snap, or a download without its libraries.
 * @param {string | undefined} path
 */
const starts = (path) => path !== undefined && output(path, ['--version']) !== '';

/**
 * The CHROMIUM variable, else the machine's own browser, else the one Playwright downloaded.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen && !starts(chosen))
    throw new Error(`CHROMIUM names "${chosen}", which does not start`);
  const names = ['google-chrome', 'chromium', 'chromium-browser'];
  const installed = chosen || [...names.map((name) => onPath(name)), ...MACOS_APPS].find(starts);
  if (installed) return installed;
  const { chromium } = await import('@playwright/test');
  return [chromium.executablePath()].find(starts);
}
