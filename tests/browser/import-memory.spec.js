import { readFileSync, writeFileSync } from 'node:fs';
import { FOLDER } from './database.js';
import { expect, test } from './fixtures.js';

const TEXT_BYTES = 5e6;
const BUDGET_MEGABYTES = 150;
const GAME =
  'DaFaBdCfAcAeCdBbFfEfFdDeEbCdDcEdFaBeBdCcAdDbBfBeAdDfAeEcBdEfDeAfFaEbCbDaFaEaBdAcBeFdCbEaFeDaEdFfBcAe';
const VARIATIONS = {
  'one ply': '(B)',
  '100 plies': `(${GAME})`,
  'numbered plies': '(1. B a 2. C b) ',
  comments: '(B{é})',
};

test.use({ serviceWorkers: 'block' });
test.skip(process.platform !== 'linux', 'The memory of a process is read from /proc.');

const lastWrite = (page) => page.evaluate((key) => localStorage[key], `${FOLDER}:revision`);

function megabytes(id, field) {
  const status = readFileSync(`/proc/${id}/status`, 'utf8');
  return (Number(status.match(`${field}:\\s+(\\d+)`)[1]) * 1024) / 1e6;
}

/** Returns a function that tells how far the page's process, with its workers, has grown at most. */
async function watchGrowth(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => [id, megabytes(id, 'VmRSS')]);
  return () => Math.round(Math.max(...sizes.map(([id, size]) => megabytes(id, 'VmHWM') - size)));
}

for (const [shape, variation] of Object.entries(VARIATIONS)) {
  test(`5 MB of variations of ${shape} are imported, opened and resumed in 150 MB @long`, async ({
    app,
    page,
    browser,
  }, info) => {
    const count = Math.floor(TEXT_BYTES / Buffer.byteLength(variation));
    const file = info.outputPath('large.ogn');
    writeFileSync(file, `[Variant "Oware"]\n1. A ${variation.repeat(count)} *`);
    await app.open();
    await page.goto(`${app.url}#/import`);
    await page.locator('textarea').waitFor();
    const [growth, peaks] = [await watchGrowth(browser), {}];

    await page.locator('#record-file').setInputFiles(file);
    const game = page.locator('.games > li');
    await game.waitFor({ timeout: 100_000 });
    peaks.imported = growth();

    await game.locator('button, a').first().click();
    await page.locator('.plies').waitFor({ timeout: 100_000 });
    peaks.opened = growth();

    await page.goto(`${app.url}#/games`);
    await game.locator('.unfold').click();
    await app.button('Reprendre').click();
    await app.expectMoves('A');
    for (const letter of 'aBbCcDd') {
      // A person's moves are far enough apart for each to be stored on its own.
      const before = await lastWrite(page);
      await app.play(letter);
      await expect.poll(() => lastWrite(page)).not.toBe(before);
    }
    peaks.resumed = growth();

    console.log(`Growth in MB with ${shape}:`, JSON.stringify(peaks));
    expect(peaks.resumed).toBeLessThan(BUDGET_MEGABYTES);
  });
}
