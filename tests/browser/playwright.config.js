import { LEAN_CHROMIUM, findChromium } from '../../scripts/setup/browsers.js';

export default {
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine fails nothing: no test measures time.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: await findChromium(), args: [LEAN_CHROMIUM] },
    locale: 'fr-FR',
    viewport: { width: 390, height: 780 },
    contextOptions: { reducedMotion: 'reduce' },
  },
};
