import { expect, test } from './fixtures.js';

/** A picture's size, and whether its corner is opaque. */
function measure(page, source) {
  return page.evaluate(async (source) => {
    const image = new Image();
    image.src = source;
    await image.decode();
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const opaque = canvas.getImageData(0, 0, 1, 1).data[3] === 255;
    return { sizes: `${image.naturalWidth}x${image.naturalHeight}`, opaque };
  }, source);
}

test('Chromium finds the app installable', async ({ playwright, launchOptions, server }, info) => {
  // An ordinary context is a private window, where nothing can be installed.
  const profile = info.outputPath('profile');
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const page = await context.newPage();
  await page.goto(server.url);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect([manifest.startUrl, manifest.scope]).toEqual([server.url, server.url]);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await context.close();
});

test('the icons and screenshots are what the manifest says', async ({ app, page }) => {
  await app.open();
  const manifest = await (await fetch(`${app.url}manifest.json`)).json();
  const icons = manifest.icons.filter((icon) => icon.type === 'image/png');
  expect(icons.map((icon) => `${icon.purpose} ${icon.sizes}`)).toEqual(
    expect.arrayContaining(['any 192x192', 'any 512x512', 'maskable 512x512']),
  );
  for (const { src, sizes, purpose } of [...icons, ...manifest.screenshots]) {
    expect(await measure(page, src), src).toEqual({ sizes, opaque: purpose !== 'any' });
  }
  const touchIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  expect(await measure(page, touchIcon)).toEqual({ sizes: '180x180', opaque: true });
});

test('the Content-Security-Policy blocks inline script', async ({ app, page, faults }) => {
  await app.open();
  const policy = await page.locator('meta[http-equiv]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|:/);
  const ran = await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect.poll(() => faults).toEqual([expect.stringContaining('Content Security Policy')]);
  faults.length = 0;
});
