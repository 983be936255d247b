import {
  LAST_PLY,
  OPENING,
  SAVE_KEY,
  VERSION_1,
  expect,
  fillStorage,
  migrated,
  test,
} from './fixtures.js';

test('everything is exported, erased and imported again, by keyboard and offline', async ({
  app,
  page,
  server,
}) => {
  await app.open();
  await app.untilCached();
  await server.stop();
  await app.store(VERSION_1);
  await page.evaluate((key) => (localStorage[`${key}:damaged:1`] = 'junk'), SAVE_KEY);
  await app.reload();
  await page.locator('#open-options').press('Enter');
  const { name, text } = await app.export();
  expect(name).toMatch(/^awale-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(text)).toEqual({ ...migrated(), damaged: ['junk'] });

  const cancel = app.button('No, change nothing');
  await app.button('Erase all').press('Enter');
  await expect(cancel).toBeFocused();
  await expect(cancel).toHaveAccessibleDescription(/^Erase the games.*for good\?/);
  await app.press('Enter');
  await expect(cancel).toBeHidden();
  await app.expectMoves('FfBe');

  await app.press('Enter');
  await expect(cancel).toBeFocused();
  await app.press('Shift+Tab', 'Enter');
  await expect(app.button('Tout effacer')).toBeFocused();
  await expect(app.announcements).toContainText(['Tout est effacé.']);
  await expect(app.board).toHaveAttribute('data-position', OPENING);
  expect(Object.keys(await app.storage())).toEqual([SAVE_KEY]);
  expect(JSON.parse(await app.stored())).toMatchObject({
    language: null,
    set_aside: [],
    tally: [],
  });

  await app.import(text);
  await app.expectMoves('FfBe');
  await expect(app.panel).toContainText('Your data has been imported.');
  expect(JSON.parse(await app.stored())).toEqual(migrated());
});

test('an import asks before it replaces a game, and closing the panel is a no', async ({ app }) => {
  await app.open('#moves=Aa');
  await app.inPanel('options', async (panel) => {
    await app.import(VERSION_1);
    await expect(panel).toContainText('9 résultats, 1 partie gardée et 0 exercice réussi');
    await expect(app.button('Oui, importer')).toBeInViewport({ ratio: 1 });
  });
  await app.expectMoves('Aa');
  await app.inPanel('options', async () => {
    await expect(app.button('Oui, importer')).toHaveCount(0);
    await app.import(VERSION_1);
    await app.button('Oui, importer').click();
    await expect(app.page.locator('#transfer')).toBeInViewport();
  });
  await app.expectMoves('FfBe');
});

test('a file that cannot be imported says why, and changes nothing', async ({ app, page }) => {
  await app.open('#moves=Aa');
  const before = await app.storage();
  await page.locator('#open-options').click();
  for (const [content, reason] of [
    ['', 'est vide'],
    [[0x89, 0x50, 0x4e, 0x47, 0xff, 0], 'n’a pas été exporté par ce jeu'],
    [VERSION_1.replace('"version": 1', '"version": 4'), 'version plus récente'],
    [VERSION_1.slice(0, 60), 'est endommagé'],
    [VERSION_1 + ' '.repeat(16_000_000), 'dépasse 16 Mo'],
  ]) {
    await app.import(content);
    await expect(page.locator('#transfer')).toContainText(reason);
    await expect(app.announcements.last()).toContainText(reason);
  }
  expect(await app.storage()).toEqual(before);
});

test('a file that does not fit changes nothing, and its latest games are offered', async ({
  app,
  page,
}) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await fillStorage(page);
  await page.evaluate(() => (localStorage.filler = localStorage.filler.slice(60_000)));
  const stored = async () => ({ ...(await app.storage()), filler: '' });
  const [before, file] = [await stored(), migrated()];
  file.games = Array.from({ length: 100 }, (_, day) => ({ ...file.game, begun: day * 86_400 }));
  await page.locator('#open-options').click();
  await app.import(JSON.stringify(file));
  await app.button('Oui, importer').press('Enter');
  const cancel = app.button('Non, ne rien changer');
  await expect(cancel).toHaveAccessibleDescription(/la place manque.*sans \d+ parties/);
  await expect(cancel).toBeFocused();
  expect(await stored()).toEqual(before);

  const leftOut = Number((await page.locator('#transfer').innerText()).match(/\d+/));
  await app.button('Oui, importer').press('Enter');
  await app.expectMoves('FfBe');
  expect(JSON.parse((await app.export()).text).games).toEqual(file.games.slice(leftOut));
});

for (const encoding of ['utf8', 'utf16le']) {
  test(`a file saved again by Notepad imports whole: ${encoding}`, async ({ app, page }) => {
    await app.open();
    await page.locator('#open-options').click();
    await app.import(Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`, encoding));
    await app.expectMoves('FfBe');
    expect(JSON.parse(await app.stored())).toEqual(migrated());
  });
}
