import { expect, test } from './fixtures.js';

/** As if the tab were asleep. */
const deafen = (page) =>
  page.addInitScript(() => addEventListener('storage', (it) => it.stopImmediatePropagation()));

test('a second tab follows the first, says so, and can play on', async ({ app }) => {
  await app.open('#moves=Ff&opponent=friend');
  const other = await app.newTab();
  await app.play('B');
  await other.expectMoves('FfB');
  await expect(other.status).toContainText('La partie a changé dans un autre onglet.');
  await other.play('e');
  await app.expectMoves('FfBe');
  await expect(app.announcements.last()).toContainText('dans un autre onglet');
});

test('a game that another tab displaces can be brought back in either', async ({ app }) => {
  await app.open('#moves=Ff&opponent=friend');
  const other = await app.newTab('#rules=kalah&moves=A');
  await expect(app.board).toHaveAttribute('data-rules', 'kalah');
  await expect(app.status).toContainText('La partie précédente est mise de côté.');
  await app.resume('Awalé');
  await other.expectMoves('Ff');
  expect(JSON.parse(await app.stored()).set_aside.map((game) => game.moves)).toEqual(['A']);
});

test('a tab that slept through a save neither overwrites it nor plays on its stale board', async ({
  app,
  page,
}) => {
  await deafen(page);
  await app.open('#moves=Ff&opponent=friend');
  const other = await app.newTab();
  const untilSaved = (moves) => expect.poll(() => app.stored()).toContain(`"${moves}"`);
  await other.play('Be');
  await untilSaved('FfBe');
  await app.expectMoves('Ff');
  await app.play('C');
  await app.expectMoves('FfBe');
  await expect(app.status).toContainText('dans un autre onglet');

  await other.play('B');
  await untilSaved('FfBeB');
  await app.choose('options', 'English');
  await other.reload();
  await expect(other.page.locator('html')).toHaveAttribute('lang', 'en');
  await other.expectMoves('FfBeB');
});

test('the computer moves in the tab that is left', async ({ app, page }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await app.open();
  const other = await app.newTab();
  await app.play('A');
  await page.close();
  await other.expectMoves(/^A[a-f]$/);
});

test('what one tab erases, another does not bring back', async ({ app }) => {
  await app.open('#rules=kalah&moves=Aa');
  const other = await app.newTab();
  await app.inPanel('options', async () => {
    await app.button('Tout effacer').click();
    await app.button('Oui, effacer').click();
  });
  await other.expectMoves('');
  await other.playATurn();
  expect(await other.stored()).not.toContain('"kalah"');
});

test('what the person clears from the browser stays cleared', async ({ app, context, page }) => {
  await app.open('#moves=Ff&opponent=friend');
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(app.url);
  await devtools.send('Storage.clearDataForOrigin', {
    origin,
    storageTypes: 'indexeddb,local_storage',
  });
  await expect.poll(() => app.stored()).toBe(null);
  await app.reload();
  await app.expectMoves('');
});
