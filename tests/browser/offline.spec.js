import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../scripts/server.js';
import { GAMES, expect, long, test } from './fixtures.js';

/** Walks the focus with Tab or Shift+Tab, as a person would. */
async function tabTo(page, target) {
  for (let presses = 0; presses < 30; presses++) {
    const key = await target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const place = document.activeElement.compareDocumentPosition(element);
      return place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error('the keyboard does not reach it');
}

for (const [arrows, rules] of GAMES.entries()) {
  test(`a whole game of ${rules} by keyboard, with the server stopped${long(rules !== 'oware')}`, async ({
    app,
    page,
    server,
  }) => {
    test.setTimeout(300_000);
    await app.open();
    await app.untilCached();
    await server.stop();
    await expect(fetch(server.url)).rejects.toThrow();
    await app.reload();

    await tabTo(page, page.locator('#open-game'));
    await page.keyboard.press('Enter');
    await tabTo(page, page.getByRole('radio', { name: 'Awalé' }));
    for (let arrow = 0; arrow < arrows; arrow++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await app.untilClosed();
    await expect(app.board).toHaveAttribute('data-rules', rules);

    const playable = page.locator('[data-pit]:not([aria-disabled="true"])');
    const result = app.status.getByText(/gagnez? \d+ à \d+|Match nul/);
    for (let turn = 0; ; turn++) {
      await playable.or(result).first().waitFor();
      if (await result.isVisible()) break;
      const pit = app.pit(
        await playable.nth(turn % (await playable.count())).getAttribute('data-pit'),
      );
      const before = await app.board.getAttribute('data-moves');
      await tabTo(page, pit);
      await page.keyboard.press(turn % 2 ? 'Space' : 'Enter');
      await app.expectMoves(new RegExp(`^${before}${await pit.getAttribute('data-pit')}`));
      await expect(pit).toBeFocused();
    }

    const [south, north] = (await app.board.getAttribute('data-position')).split('-').slice(12, 14);
    const winner =
      +south > +north ? `Vous gagnez ${south} à ${north}` : `gagne ${north} à ${south}`;
    await expect(result).toContainText(south === north ? 'Match nul' : winner);
    await expect(app.announcements.last()).toContainText(await result.textContent());
    const [won, lost, drawn] = [+south > +north, +south < +north, south === north].map(Number);
    await app.goTo('games');
    await expect(page.locator('.results dd')).toHaveText(
      `${won} victoire, ${lost} défaite, ${drawn} match nul`,
    );
  });
}

test('the first visit caches every built file', async ({ app, page }) => {
  await app.open();
  await app.untilCached();
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    // A copied response has no address, and Chromium would keep no compiled code for it.
    return (await cache.matchAll()).map((response) => response.url);
  });
  const built = readdirSync(DIST, { recursive: true })
    .filter((name) => statSync(join(DIST, name)).isFile())
    .filter((name) => name !== 'service-worker.js' && !name.startsWith('screenshots/'));
  expect(built).toContainEqual(expect.stringMatching(/worker\.wasm$/));
  expect(cached.sort()).toEqual(built.map((name) => app.url + name).sort());
});

test('offline, other spellings of the address open the same game', async ({ app, server }) => {
  await app.open('#moves=Ff');
  await app.untilCached();
  await server.stop();
  for (const suffix of ['index.html', '?source=home', 'index.html?a=b#questions']) {
    await app.open(suffix);
    await app.expectMoves('Ff');
  }
});

test('an emptied cache is filled again by the next visit', async ({ app, page, server }) => {
  await app.open();
  await app.untilCached();
  const cachedFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const all = await cachedFiles();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await app.reload();
  await expect.poll(cachedFiles).toBe(all);
  await server.stop();
  await app.reload();
  await app.play('A');
  await app.expectMoves(/^A[a-f]$/);
});

test('the page says that it is ready offline only once every file is cached', async ({
  app,
  page,
  server,
}) => {
  const held = new Promise((resolve) => {
    server.intercept = ({ url }, response) => url.endsWith('/icon-512.png') && !resolve(response);
  });
  const said = page.locator('main > .device');
  await app.open();
  const download = await held;
  await expect(said).toContainText('Préparation');
  download.writeHead(503).end();
  await expect(said).toContainText('n’a pas pu être gardé');
  await expect(page.getByRole('status')).toBeEmpty();

  server.intercept = undefined;
  await app.comeToFront();
  await expect(said).toHaveText('Le jeu est prêt : il fonctionne aussi hors ligne.');
  await app.untilCached();
  await server.stop();
  await app.reload();
  await app.playATurn();
  await expect(page.getByRole('heading', { name: 'Questions fréquentes' })).toBeVisible();
  await app.choose('options', 'English');
  await expect(page.getByRole('heading', { name: 'Common questions' })).toBeVisible();
});

test('with no service worker to be had, the page says so and plays', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open();
  await expect(page.locator('main > .device')).toContainText('ne fonctionne qu’en ligne');
  await app.playATurn();
});
