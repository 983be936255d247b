import { expect, test } from './fixtures.js';

test('a link is used once, so a reload continues the game', async ({ app, page }) => {
  const start = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-37';
  await app.open(`?a=b#rules=oware&position=${start}&moves=Ff&opponent=friend`);
  await expect(app.board).toHaveAttribute('data-start', start);
  await expect(app.board).toHaveAttribute('data-position', '5-5-5-5-4-0-5-5-5-5-4-0-0-0-S');
  await expect(page).toHaveURL(`${app.url}?a=b`);
  await app.play('B');
  await app.reload();
  await app.expectMoves('FfB');
});

test('the game that a link displaces can be brought back', async ({ app, page }) => {
  await app.open('#moves=Ff&opponent=friend');
  await page.locator('#privacy').scrollIntoViewIfNeeded();
  await page.evaluate(() => (location.hash = 'rules=mangala&moves=a&opponent=3'));
  await expect(app.board).toHaveAttribute('data-rules', 'mangala');
  await expect(app.board).toBeInViewport();
  await app.expectOpponent('3');

  await app.reload();
  await app.resume('Awalé');
  await app.expectMoves('Ff');
  await app.expectOpponent('friend');
});

test('a bad link is explained as text, and the save is untouched', async ({ app, page }) => {
  await app.open('#moves=Ff&opponent=friend');
  const saved = await app.stored();
  await page.goto('about:blank');
  await app.open('#rules=<b>échecs</b>');
  await expect(app.notice).toContainText('le jeu « <b>échecs</b> » est inconnu');
  await expect(app.announcements).toContainText(['échecs']);
  await app.expectMoves('Ff');
  expect(await app.stored()).toBe(saved);
  await app.button('Fermer').click();
  await expect(app.notice).toHaveCount(0);
});

test('a fragment without = is an ordinary anchor', async ({ app, page }) => {
  await app.open('#questions');
  await expect(page).toHaveURL(`${app.url}#questions`);
  await expect(app.notice).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Questions fréquentes' })).toBeInViewport();
});
