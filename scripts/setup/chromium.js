// Where the Chromium that tests and pictures use is.
import { join } from 'node:path';
import { TOOLS, isExecutable, onPath } from './shell.js';

const MACOS_APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

// Playwright reads this when it is first imported.
process.env.PLAYWRIGHT_BROWSERS_PATH ??= join(TOOLS, 'browsers');

/**
 * The CHROMIUM variable, else the machine's own browser, else the one Playwright downloaded.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const installed =
    process.env.CHROMIUM ||
    onPath('chromium', 'chromium-browser', 'google-chrome') ||
    MACOS_APPS.find(isExecutable);
  if (installed) return installed;
  const { chromium } = await import('@playwright/test');
  return [chromium.executablePath()].find(isExecutable);
}
