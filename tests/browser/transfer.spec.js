import { writeRows } from './database.js';
import { OPENING, VERSION_1, expect, migrated, test } from './fixtures.js';

test('everything is exported, erased and imported again, by keyboard and offline', async ({
  app,
  page,
  server,
}) => {
  await app.open();
  await app.untilCached();
  await server.stop();
  await writeRows(page, { profile: VERSION_1, 'damaged/1': 'junk' });
  await app.reload();
  await app.openPanel('options');
  const { name, text } = await app.export();
  expect(name).toMatch(/^awale-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(text)).toMatchObject({ ...migrated(), damaged: ['junk'] });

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
  expect(Object.keys(await app.storage())).toEqual(['profile']);
  expect(JSON.parse(await app.stored())).toMatchObject({
    language: null,
    set_aside: [],
    tally: [],
    recent_tally: [],
  });

  await app.import(text);
  await app.expectMoves('FfBe');
  await expect(app.panel).toContainText('Your data has been imported: 2 new games.');
  expect(JSON.parse(await app.stored())).toMatchObject(migrated());
});

test('an import adds to what the device has, and a second adds nothing', async ({ app }) => {
  await app.open('#moves=Aa');
  await app.inPanel('options', async () => {
    for (const outcome of ['2 new games.', 'no new game, and 2 were already here.']) {
      await app.import(VERSION_1);
      await expect(app.page.locator('#transfer')).toContainText(outcome);
      await expect(app.page.locator('#transfer')).toBeInViewport();
    }
  });
  await app.expectMoves('Aa');
});

test('a file that cannot be imported says why, and changes nothing', async ({ app, page }) => {
  await app.open('#moves=Aa');
  const before = await app.storage();
  await app.openPanel('options');
  for (const [content, reason] of [
    ['', 'est vide'],
    [[0x89, 0x50, 0x4e, 0x47, 0xff, 0], 'n’a pas été exporté par ce jeu'],
    [VERSION_1.replace('"version": 1', '"version": 6'), 'version plus récente'],
    [VERSION_1.slice(0, 60), 'est endommagé'],
    ['1. F f 2. B e', 'des parties notées'],
  ]) {
    await app.import(content);
    await expect(page.locator('#transfer')).toContainText(reason);
    await expect(app.announcements.last()).toContainText(reason);
  }
  expect(await app.storage()).toEqual(before);
});

for (const encoding of ['utf8', 'utf16le']) {
  test(`a file saved again by Notepad imports whole: ${encoding}`, async ({ app }) => {
    await app.open();
    await app.openPanel('options');
    await app.import(Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`, encoding));
    await app.expectMoves('FfBe');
    expect(JSON.parse(await app.stored())).toMatchObject(migrated());
  });
}
