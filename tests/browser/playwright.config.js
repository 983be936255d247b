import { LEAN_CHROMIUM, findChromium, findChromiumShell } from '../../scripts/setup/browsers.js';
import { configureFont } from '../../scripts/setup/fonts.js';

/** These are about the browser itself: installing, its own requests, its caches and its memory. */
const NEED_WHOLE_BROWSER = /\b(hosts|install|memory|offline|privacy|updating)\.spec/;
const browser = await findChromium();
const font = process.env.SYSTEM_FONT;
const env = { ...process.env, ...(font && { FONTCONFIG_FILE: configureFont(font) }) };
const using = (executablePath) => ({
  launchOptions: { executablePath, args: [LEAN_CHROMIUM], env },
});

export default {
  outputDir: '../../test-results',
  globalSetup: font ? './font-check.js' : undefined,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine fails nothing: no test measures time.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  projects: [
    { name: 'shell', testIgnore: NEED_WHOLE_BROWSER, use: using(findChromiumShell() ?? browser) },
    { name: 'browser', testMatch: NEED_WHOLE_BROWSER, use: using(browser) },
  ],
  use: {
    locale: 'fr-FR',
    viewport: { width: 390, height: 780 },
    contextOptions: { reducedMotion: 'reduce' },
  },
};
