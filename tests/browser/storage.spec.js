import { OLD_SAVE_KEY, fillStorage } from './database.js';
import { LAST_PLY, VERSION_1, expect, migrated, test } from './fixtures.js';

test('a version 1 save moves out of local storage, with nothing lost', async ({ app, page }) => {
  await app.openWithOld(VERSION_1);
  await app.expectMoves('FfBe');
  await app.goTo('games');
  await expect(page.locator('.results dd')).toHaveText('3 wins (1 with help), 2 losses, 4 draws');
  await expect(page.locator('.games')).toContainText('6-seed Kalah');
  await app.goTo('play');
  await app.inPanel('options', async (panel) => {
    await expect(panel.getByRole('radio', { name: 'Fast' })).toBeChecked();
    await expect(panel.getByRole('switch', { name: 'Move preview' })).not.toBeChecked();
  });
  await app.button('Redo move').click();
  await app.button('Undo move').click();
  expect(JSON.parse(await app.stored())).toMatchObject(migrated());
  await expect.poll(() => page.evaluate((key) => key in localStorage, OLD_SAVE_KEY)).toBe(false);
});

test('a reload in the very task of a move does not lose it', async ({ app, page }) => {
  await app.open('#moves=Ff&opponent=friend');
  await Promise.all([
    page.waitForEvent('load'),
    app.pit('B').evaluate((pit) => {
      // Not even the transaction gets to begin.
      IDBDatabase.prototype.transaction = () => {
        throw new Error('The page is closing.');
      };
      IDBFactory.prototype.open = IDBDatabase.prototype.transaction;
      pit.click();
      location.reload();
    }),
  ]);
  await app.expectMoves('FfB');
});

const stops = {
  reloaded: (app) => app.reload().then(() => app),
  killed: async (app) => {
    const devtools = await app.page.context().newCDPSession(app.page);
    devtools.send('Page.crash').catch(() => {});
    await app.page.waitForEvent('crash');
    return app.newTab();
  },
};
for (const [how, stop] of Object.entries(stops)) {
  test(`a tab ${how} at any moment of a turn loses no move, and the computer resumes @long`, async ({
    app: first,
  }) => {
    await first.open('#opponent=6');
    await first.choose('options', 'Rapide');
    let app = first;
    // From the press itself, through the sowing and the thinking, to the sowing of the reply.
    for (const millis of [0, 50, 400, 900, 1400]) {
      const before = await app.moves();
      await app.page.locator('[data-pit]:not([aria-disabled])').first().click();
      await app.page.waitForTimeout(millis);
      const committed = await app.moves();
      app = await stop(app);
      await app.expectMoves(new RegExp(`^(?=${committed})${before}[A-F][a-f]$`));
    }
  });
}

test('a game won just before a reload is counted once', async ({ app }) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.choose('options', 'Lente');
  await app.play('F');
  await app.reload();
  await app.goTo('games');
  await expect(app.page.locator('.results dd')).toContainText('1 victoire');
});

for (const damaged of ['{"version":1,"ga', 'null', '', '{"version":1,"game":[]}']) {
  test(`a damaged save is kept under another key: ${damaged}`, async ({ app }) => {
    await app.openWith(damaged);
    await expect(app.notice).toContainText('endommagée');
    await app.play('A');
    await app.reload();
    await app.expectMoves(/^A/);
    await expect(app.notice).toHaveCount(0);
    expect(Object.values(await app.storage())).toContain(damaged);
  });
}

test('what is still readable in a damaged save is kept', async ({ app }) => {
  await app.openWith(VERSION_1.replace('FfBe', 'Ff?e'));
  await expect(app.notice).toContainText('Unreadable, wholly or in part: the current game.');
  await app.reload();
  const whole = migrated();
  const game = { ...whole.game, moves: 'Ff', undone: '' };
  expect(JSON.parse(await app.stored())).toMatchObject({ ...whole, game });
});

test('damage done while the game is open costs nothing', async ({ app }) => {
  await app.open('#moves=Ff&opponent=friend');
  await app.store('junk');
  await app.play('B');
  await expect(app.notice).toContainText('Rien n’est perdu');
  await app.reload();
  await app.expectMoves('FfB');
  expect(Object.values(await app.storage())).toContain('junk');
});

test('a save from a newer version is never overwritten', async ({ app }) => {
  await app.openWith('{"version":999}');
  await expect(app.notice).toContainText('version plus récente');
  await app.playATurn();
  await app.inPanel('options', async (panel) => {
    await app.import(VERSION_1);
    await expect(panel).toContainText('goes when you leave');
    expect(JSON.parse((await app.export(panel)).text).damaged).toEqual(['{"version":999}']);
  });
  expect(await app.storage()).toEqual({ profile: '{"version":999}' });
});

test('nor is one that a newer tab writes in mid-game', async ({ app }) => {
  await app.open();
  await app.playATurn();
  await app.store('{"version":6}');
  await app.playATurn();
  await expect(app.notice).toContainText('version plus récente');
  expect(await app.stored()).toBe('{"version":6}');
});

test('with storage denied, the game says so, plays on and can be exported', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    // `new Storage()` throws.
    for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: () => new Storage() });
  });
  await app.open();
  await expect(app.notice).toContainText('refuse d’enregistrer');
  await app.playATurn();
  expect(JSON.parse((await app.export()).text).game.moves).toBe(await app.moves());
});

test('with storage full, the page shows it and offers an export, until there is room', async ({
  app,
  page,
}) => {
  const makeRoom = await fillStorage(page, app.url);
  await app.open(`#position=${LAST_PLY}`);
  await expect(app.notice).toContainText('le stockage est plein');
  await app.button('Fermer').press('Enter');
  await app.play('F');
  await app.button('Revanche').click();
  await expect(app.notice).toHaveText('Non enregistré.Exporter');
  expect(JSON.parse((await app.export()).text).games).toMatchObject([{ moves: 'F' }]);

  await makeRoom();
  await app.comeToFront();
  await expect(app.notice).toHaveCount(0, { timeout: 10_000 });
  expect(Object.keys(await app.storage())).toHaveLength(2);
});

test('a game that is deleted leaves even a database that takes nothing more', async ({
  app,
  page,
}) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await app.button('Revanche').click();
  await app.expectMoves(/^[a-f]$/);
  await app.storage();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      const error = new DOMException('', 'QuotaExceededError');
      Object.defineProperty(this.transaction, 'error', { value: error });
      throw error;
    };
  });
  await page.goto(`${app.url}#/games`);
  await page
    .locator('.games li', { hasText: '25 à 10' })
    .getByRole('button', { name: 'Plus' })
    .click();
  await app.button('Supprimer').click();
  await app.button('Oui, supprimer').click();
  await expect(app.notice).toContainText('plein');
  expect(Object.keys(await app.storage())).toEqual(['profile']);
});

test.describe('in a tab of Safari', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1' });

  test('the first result brings one warning that it may be erased', async ({ app }) => {
    await app.open(`#position=${LAST_PLY}`);
    await app.play('F');
    await expect(app.notice).toContainText('après une semaine');
    await app.reload();
    await expect(app.notice).toHaveCount(0);
  });
});
