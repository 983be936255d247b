// Each browser opens on the desktop, and gives `use` a page that can `open` and `evaluate`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium, findFirefox } from '../../scripts/setup/browsers.js';
import { ENGINES, withBrowser } from '../engines/webdriver.js';
import { FIXED_SEED, fixComputersSeed } from '../support/page.js';

export const BROWSERS = { Chromium: withChromium, Firefox: withFirefox };

async function withChromium({ desktop, language, motion }, use) {
  const browser = await chromium.launchPersistentContext(join(desktop.home, 'chromium'), {
    executablePath: await findChromium(),
    args: ['--force-renderer-accessibility', '--kiosk'],
    env: desktop.env,
    headless: false,
    viewport: null,
    locale: language,
    reducedMotion: motion,
  });
  const [page] = browser.pages();
  await fixComputersSeed(page);
  await use({ open: (url) => page.goto(url), evaluate: (script) => page.evaluate(script) });
  await browser.close();
}

function withFirefox({ desktop, language, motion }, use) {
  const prefs = {
    'intl.accept_languages': language,
    'ui.prefersReducedMotion': Number(motion === 'reduce'),
    // Orca would read the offer to translate a page, and the question about lasting storage.
    'browser.translations.enable': false,
    'dom.storageManager.prompt.testing': true,
    'dom.storageManager.prompt.testing.allow': true,
  };
  const engine = {
    ...ENGINES.Firefox,
    capabilities: () => ({
      'moz:firefoxOptions': { binary: findFirefox(), args: ['--kiosk'], prefs },
    }),
    env: { ...desktop.env, GNOME_ACCESSIBILITY: '1' },
  };
  return withBrowser(engine, async (browser) => {
    await browser.post('/moz/addon/install', { path: seedAddOn(desktop.home), temporary: true });
    await use(browser);
  });
}

/** WebDriver cannot run a script ahead of a page's own, but an add-on can. Returns its folder. */
function seedAddOn(home) {
  const folder = join(home, 'add-on');
  const script = {
    matches: ['<all_urls>'],
    js: ['seed.js'],
    run_at: 'document_start',
    world: 'MAIN',
  };
  const manifest = { manifest_version: 2, name: 'Seed', version: '1', content_scripts: [script] };
  mkdirSync(folder);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'seed.js'), FIXED_SEED);
  return folder;
}
