// Draws the PNG icons from icon.svg, and takes the screenshots that the manifest lists.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { serve } from './server.js';
import { findChromium } from './setup/browsers.js';

const { chromium } = await import('@playwright/test');
const browser = await chromium.launch({ executablePath: await findChromium() });

/**
 * @param {string} name
 * @param {number} size
 * @param {boolean} opaque Whether the icon fills its square, for systems that cut their own shape.
 *   The pit fits within their safe circle.
 */
async function icon(name, size, opaque) {
  const svg = readFileSync('static/icon.svg', 'utf8');
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${opaque ? svg.replace(' rx="22"', '') : svg}`);
  const input = await page.screenshot({ omitBackground: !opaque });
  // Every first visit downloads the icons, and a palette makes them several times smaller.
  writeFileSync(
    `static/icons/${name}.png`,
    execFileSync('pngquant', ['--nofs', '--strip', '-'], { input }),
  );
}

/**
 * @param {string} name
 * @param {import('@playwright/test').BrowserContextOptions} screen
 */
async function screenshot(name, screen) {
  const server = await serve();
  const page = await browser.newPage({ ...screen, locale: 'fr', reducedMotion: 'reduce' });
  await page.goto(`${server.url}#moves=FfBeBcDaAbCcDbAcCaDcBe`);
  await page.locator('[data-moves^=Ff]').waitFor();
  // The reload clears the status line's message about the link.
  await page.reload();
  await page.locator('[data-moves^=Ff]').waitFor();
  await page.locator('.invitation button').dispatchEvent('click');
  await page.locator('.invitation').waitFor({ state: 'detached' });
  await page.locator(':focus').blur();
  await page.screenshot({ path: `static/screenshots/${name}.jpg`, quality: 88 });
  await server.stop();
}

for (const size of [192, 512]) {
  await icon(`icon-${size}`, size, false);
  await icon(`maskable-${size}`, size, true);
}
await icon('favicon', 32, false);
await icon('apple-touch-icon', 180, true);
await screenshot('phone', { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 });
await screenshot('wide', { viewport: { width: 1100, height: 760 } });
await browser.close();
