import {
  LAST_PLY,
  SAVE_KEY,
  VERSION_1,
  expect,
  fillStorage,
  long,
  migrated,
  test,
} from './fixtures.js';

test('a version 1 save opens whole, and is written back with nothing lost', async ({ app }) => {
  await app.openWith(VERSION_1);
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
  expect(JSON.parse(await app.stored())).toEqual(migrated());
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
  test(`a tab ${how} at any moment of a turn loses no move, and the computer resumes${long(how === 'killed')}`, async ({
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
  await app.inPanel('game', (it) => expect(it.locator('.results dd')).toContainText('1 victoire'));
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
  expect(JSON.parse(await app.stored())).toEqual({ ...whole, game });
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

test('damaged data that there is no room to copy stays where it is', async ({ app, page }) => {
  await app.leave();
  await app.store('junk'.repeat(500));
  await fillStorage(page);
  await app.open();
  await app.playATurn();
  await expect(app.notice).toContainText(['endommagée', 'refuse d’enregistrer']);
  expect(await app.stored()).toBe('junk'.repeat(500));
});

test('a save from a newer version is never overwritten', async ({ app }) => {
  await app.openWith('{"version":999}');
  await expect(app.notice).toContainText('version plus récente');
  await app.playATurn();
  await app.inPanel('options', async (panel) => {
    await app.import(VERSION_1);
    await app.button('Oui, importer').click();
    await expect(panel).toContainText('for this visit only');
    expect((await app.export()).text).toBe('{"version":999}');
  });
  expect(await app.storage()).toEqual({ [SAVE_KEY]: '{"version":999}' });
});

test('nor is one that a newer tab writes in mid-game', async ({ app }) => {
  await app.open();
  await app.playATurn();
  await app.store('{"version":4}');
  await app.playATurn();
  await expect(app.notice).toContainText('version plus récente');
  expect(await app.stored()).toBe('{"version":4}');
});

test('with storage denied, the game says so, plays on and can be exported', async ({
  app,
  page,
}) => {
  // `new Storage()` throws.
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => new Storage() }),
  );
  await app.open();
  await expect(app.notice).toContainText('refuse d’enregistrer');
  await app.playATurn();
  await page.locator('#open-options').click();
  expect(JSON.parse((await app.export()).text).game.moves).toBe(await app.moves());
});

test('with storage full, the game says so and plays on, until there is room', async ({
  app,
  page,
}) => {
  await app.open('#moves=Ff');
  await fillStorage(page);
  await app.playATurn();
  await expect(app.notice).toContainText('refuse d’enregistrer');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await app.playATurn();
  await expect(app.notice).toHaveCount(0);
  await app.reload();
  await app.expectMoves(/^Ff....$/);
});
