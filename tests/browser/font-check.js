// Stops a run whose browsers do not draw SYSTEM_FONT, since its tests would pass in another font.
import { chromium, expect } from '@playwright/test';
import { serve } from '../../scripts/server.js';
import { SERIFS } from '../../scripts/setup/fonts.js';

/** Gives the families that the browser has drawn the text of each selector with. */
async function drawnFamilies(page, selectors) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('DOM.enable');
  await devtools.send('CSS.enable');
  const { root } = await devtools.send('DOM.getDocument');
  const families = {};
  for (const selector of selectors) {
    const node = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', node);
    families[selector] = fonts.map(({ familyName }) => familyName).join(', ');
  }
  return families;
}

async function expectFont(browser, url, font) {
  const wanted = {
    '.count': font,
    '.headline': font,
    '.toolbar span': font,
    '.guide h2': SERIFS[font],
  };
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator('.guide').waitFor();
  expect(await drawnFamilies(page, Object.keys(wanted)), 'the fonts drawn').toEqual(wanted);
}

export default async function checkFont({ projects }) {
  for (const { use } of projects) {
    const [server, browser] = await Promise.all([serve(), chromium.launch(use.launchOptions)]);
    await expectFont(browser, server.url, process.env.SYSTEM_FONT).finally(() =>
      Promise.all([browser.close(), server.stop()]),
    );
  }
}
