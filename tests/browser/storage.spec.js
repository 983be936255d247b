import { readFileSync } from 'node:fs';
import { SAVE_KEY, expect, test } from './fixtures.js';

async function openWith(app, page, text) {
  await app.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, text]);
  await app.reload();
}

test('a version 1 save opens whole, and is written back the same', async ({ app, page }) => {
  const fixture = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');
  await openWith(app, page, fixture);
  await app.expectMoves('FfBe');
  await app.inPanel('game', async (panel) => {
    await expect(panel.locator('.results dd')).toHaveText(
      '3 wins (1 with help), 2 losses, 4 draws',
    );
    await expect(panel.locator('.set-aside li')).toContainText('6-seed Kalah between friends');
  });
  await app.inPanel('options', async (panel) => {
    await expect(panel.getByRole('radio', { name: 'Fast' })).toBeChecked();
    await expect(panel.getByRole('switch', { name: 'Move preview' })).not.toBeChecked();
  });
  await app.button('Redo move').click();
  await app.button('Undo move').click();
  expect(JSON.parse(await app.stored())).toEqual(JSON.parse(fixture));
});

for (const damaged of ['{"version":1,"ga', 'null', '{"version":1,"game":[]}']) {
  test(`a damaged save is kept under another key: ${damaged}`, async ({ app, page }) => {
    await openWith(app, page, damaged);
    await expect(app.notice).toContainText('endommagée');
    await app.play('A');
    await app.reload();
    await app.expectMoves(/^A/);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
  });
}

test('a save from a newer version is never overwritten', async ({ app, page }) => {
  await openWith(app, page, '{"version":999}');
  await expect(app.notice).toContainText('version plus récente');
  await app.play('A');
  await app.expectMoves(/^A[a-f]$/);
  expect(await app.stored()).toBe('{"version":999}');
});

const refusals = {
  denied: () => Object.defineProperty(window, 'localStorage', { get: () => new Storage() }),
  full: () => (Storage.prototype.setItem = () => new Storage()),
};
// `new Storage()` throws.
for (const [state, refuse] of Object.entries(refusals)) {
  test(`with storage ${state}, the game says so and plays on`, async ({ app, page }) => {
    await page.addInitScript(refuse);
    await app.open();
    await app.play('A');
    await app.expectMoves(/^A[a-f]$/);
    await expect(app.notice).toContainText('refuse d’enregistrer');
  });
}
