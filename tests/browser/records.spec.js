// Kept games and OGN records, in the browser's real storage.
import { fillStorage } from './database.js';
import { LAST_PLY, expect, test } from './fixtures.js';
import { CLUB, Study } from './study-page.js';

const numbered = (count) =>
  Array.from({ length: count }, (_, rank) => `[South "p${rank}"] 1. A a 2. B b *`).join('\n');

test('games are kept, named, resumed and deleted, and go with a backup', async ({ app, page }) => {
  const study = new Study(app);
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await app.open('#rules=kalah&moves=CF&opponent=friend');
  await app.newGame();
  await study.open(1);
  await expect(study.games).toHaveCount(2);
  await expect(page.locator('.results')).toContainText('Awalé contre le niveau 2');
  const [won, aside] = ['Gagnée 25 à 10', 'Kalah'].map((hasText) =>
    study.games.filter({ hasText }),
  );
  await won.getByRole('button', { name: 'Plus' }).click();
  await page.getByLabel('Votre nom').pressSequentially('Ama B');
  await expect(won).toContainText('Ama B contre');
  await aside.getByRole('button', { name: 'Reprendre' }).click();
  await app.expectMoves('CF');

  await app.inPanel('options', async () => {
    const { text } = await app.export();
    await app.button('Tout effacer').click();
    await app.button('Oui, effacer').click();
    await expect(app.panel).toContainText('Tout est effacé');
    expect(Object.keys(await app.storage())).toEqual(['profile']);
    await app.import(text);
    await expect(app.panel).toContainText('importées');
  });
  await app.reload();
  await study.open(1);
  await expect(won).toContainText('Ama B contre');
  await won.getByRole('button', { name: 'Plus' }).press('Enter');
  await app.button('Supprimer').press('Enter');
  await expect(app.button('Non, ne rien changer')).toBeFocused();
  await app.press('Escape');
  await expect(app.button('Oui, supprimer')).toHaveCount(0);
  await expect(app.button('Supprimer')).toBeFocused();
  await app.press('Enter');
  await expect(app.button('Non, ne rien changer')).toBeFocused();
  await app.button('Oui, supprimer').press('Enter');
  await expect(study.games).toHaveCount(1);
  await expect(study.title).toBeFocused();
  await page.reload();
  await expect(study.games).toHaveText([/Kalah.*Sur le plateau/]);
});

test('a file comes in whatever its encoding, and goes out as it was', async ({ app }) => {
  const study = new Study(app);
  await app.open();
  await study.open(3);
  await study.importFile(Buffer.from(`\ufeff${CLUB.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(study.title).toHaveText('Zoé "la rapide" (Sud) contre Kofi (Nord)');
  await expect(app.page.locator('.comment')).toHaveText('Première ronde.');
  const { name, text } = await study.download('Exporter (OGN)');
  expect([name.replace(/\d/g, '0'), text]).toEqual(['awale-0000-00-00.ogn', CLUB]);

  const before = await app.storage();
  await study.paste(`${CLUB}\n1. A a\n2. A`);
  await expect(study.message).toContainText(/ligne 15, au numéro 2, le coup .* ce trou est vide/);
  await expect(app.page.locator('textarea')).toHaveValue(/Coupe/);
  await study.importFile('A'.repeat(6_000_000));
  await expect(study.message).toContainText('dépasse 6 millions de positions');
  expect(await app.storage()).toEqual(before);
});

test('names and comments are shown as text', async ({ app, page }) => {
  const [study, markup] = [new Study(app), '<img src=x onerror=alert(1)><b>'];
  await app.open();
  await study.open(3);
  await study.paste(`[South "${markup}"] [Event "${markup}"] {${markup}} 1. A`);
  await expect(study.title).toContainText(markup);
  await expect(page.locator('.comment')).toHaveText(markup);
  await expect(page.locator('img, b')).toHaveCount(0);
  await study.show(1);
  await expect(study.games).toContainText([markup]);
  await expect(page.locator('img, b')).toHaveCount(0);
});

test('with 2,000 games, a page is listed and a move writes the save alone', async ({
  app,
  page,
}) => {
  const study = new Study(app);
  await app.open();
  await study.open(3);
  await study.importFile(numbered(2000));
  await expect(study.message).toContainText('2000 parties ajoutées');
  await expect(app.announcements).toContainText([/Import en cours/, /2000 parties ajoutées/]);
  await expect(study.games).toHaveCount(20);
  await page.getByRole('searchbox').fill('p1999');
  await expect(study.games).toHaveCount(1);
  await study.leave();

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = new Set();
    IDBObjectStore.prototype.put = function (value, key) {
      window.written.add(key);
      return put.call(this, value, key);
    };
  });
  await app.playATurn();
  await expect
    .poll(() => page.evaluate(() => [...window.written]))
    .toEqual(['profile', 'revision']);
});

test('an import that finds no room says so, and is taken back', async ({ app, page }) => {
  const study = new Study(app);
  await fillStorage(page, app.url);
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await study.open(3);
  await study.paste(numbered(3));
  await expect(study.message).toContainText('ces 3 parties n’y tiennent pas');
  await study.show(1);
  await expect(study.games).toHaveText([/Gagnée/]);
});

test('several games are picked and deleted by keyboard', async ({ app, page }) => {
  const study = new Study(app);
  await app.open();
  await study.open(3);
  await study.paste(numbered(4));
  await app.button('Sélectionner').press('Enter');
  await app.press('Tab', 'Space', 'Tab', 'Tab', 'Space', 'Shift+Tab');
  await expect(app.button('Supprimer (3)')).toBeFocused();
  await app.press('Enter');
  await expect(app.button('Non, ne rien changer')).toHaveAccessibleDescription(/ces 3 parties/);
  await app.press('Shift+Tab', 'Enter');
  await expect(study.message).toContainText('3 parties supprimées');
  await page.reload();
  await expect(study.games).toHaveCount(1);
});
