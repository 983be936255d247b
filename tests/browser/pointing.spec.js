import { CAPTURE, centre, expect, test } from './fixtures.js';

test.beforeEach(({ app }) => app.stopTime());

const LINK = `#position=${CAPTURE}&opponent=friend`;

/** The pits under the preview's marks, and what it says is gained. */
function preview(page) {
  return page.locator('.preview').evaluate((preview) => {
    const pits = (selector) =>
      [...preview.querySelectorAll(selector)].map((mark) => {
        const { x, y, width, height } = mark.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).dataset.pit;
      });
    return [pits('.landing'), pits('.taken').join(''), preview.textContent].join(' ').trim();
  });
}

const expectPreview = (page, expected) => expect.poll(() => preview(page)).toBe(expected);

test('hover and keyboard focus show where a move ends and what it takes', async ({ app, page }) => {
  await app.open(LINK);
  await app.pit('F').hover();
  await expectPreview(page, 'd dc +5');
  await page.mouse.move(0, 0);
  await expectPreview(page, '');
  await app.pit('E').focus();
  await page.keyboard.press('Tab');
  await expectPreview(page, 'd dc +5');
  await expect(app.pit('F')).toHaveAccessibleDescription(/trou 4 de Nord, prend 5 graines/);
  await page.keyboard.press('Tab');
  await expectPreview(page, '');
});

test('previews can be turned off, for good', async ({ app, page }) => {
  await app.open(LINK);
  await app.turn('options', 'Aperçu du coup', false);
  await app.reload();
  await app.pit('F').hover();
  await expect(app.pit('F')).toHaveAccessibleDescription('');
  expect(await preview(page)).toBe('');
});

test('a mouse plays on release, unless it has slid off', async ({ app, page }) => {
  await app.open(LINK);
  await app.pit('F').hover();
  await page.mouse.down();
  await app.pit('A').hover();
  await page.mouse.up();
  await page.mouse.down();
  await app.expectMoves('');
  await page.mouse.up();
  await app.expectMoves('A');
});

test('a key that is held down plays once', async ({ app, page }) => {
  await app.open('#rules=mangala&opponent=friend');
  await app.pit('D').focus();
  await page.keyboard.down('Enter');
  await page.clock.runFor(1000);
  await expect(app.pit('D')).toBeEnabled();
  await page.keyboard.down('Enter');
  await app.expectMoves('D');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  async function fingerOn(app) {
    const devtools = await app.page.context().newCDPSession(app.page);
    const send = (type, touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    return {
      down: async (letter) => send('touchStart', [await centre(app.pit(letter))]),
      slide: async (letter) => send('touchMove', [await centre(app.pit(letter))]),
      up: () => send('touchEnd', []),
    };
  }

  test('a long press previews and plays nothing, and the next tap plays', async ({ app, page }) => {
    await app.open(LINK);
    const finger = await fingerOn(app);
    await finger.down('F');
    // The page may hear of the finger only after the first of these.
    const held = () => page.clock.runFor(600).then(() => preview(page));
    await expect.poll(held).toBe('d dc +5');
    await finger.slide('C');
    await finger.up();
    await expectPreview(page, '');
    await expect(app.status).toContainText('touchez le trou brièvement');
    await app.expectMoves('');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.pit('A').tap();
    await app.expectMoves('A');
    await expectPreview(page, '');
  });

  test('sliding off plays nothing', async ({ app }) => {
    await app.open(LINK);
    const finger = await fingerOn(app);
    await finger.down('F');
    await finger.slide('a');
    await finger.up();
    await app.pit('A').tap();
    await app.expectMoves('A');
  });

  // Mangala's D earns an extra turn and keeps a stone, so the rules would let it be played again.
  for (const reducedMotion of ['reduce', 'no-preference']) {
    test(`taps in quick succession play once: motion ${reducedMotion}`, async ({ app, page }) => {
      await page.emulateMedia({ reducedMotion });
      await app.open('#rules=mangala&opponent=friend');
      const { x, y } = await centre(app.pit('D'));
      for (let tap = 0; tap < 3; tap++) {
        await page.touchscreen.tap(x, y);
        await page.clock.runFor(200);
      }
      await page.clock.runFor(1000);
      await app.expectMoves('D');
      await app.pit('D').tap();
      await app.expectMoves('DD');
    });
  }
});
