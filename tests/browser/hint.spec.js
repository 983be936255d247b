import { expect, test } from './fixtures.js';

test('a hint marks a move that wins by force, and the win then counts as helped', async ({
  app,
  page,
}) => {
  await app.open('#position=0-1-0-1-0-1-1-0-0-0-0-1-22-21-S&opponent=friend');
  await app.pit('B').focus();
  await app.press('h');
  await expect(page.locator('.advised')).toHaveAttribute('data-advised', 'F');
  const sentence = /^Jouez le trou 6\s: vous gagnerez, quoi que joue/;
  await expect(app.announcements.last()).toHaveText(sentence);
  await expect(app.status.locator('strong')).toHaveText(sentence);
  await app.play('F');
  await expect(page.locator('.advised')).toHaveCount(0);
  expect(JSON.parse(await app.stored()).game.helped).toBe(true);

  await app.button('Indice').click();
  await expect(page.locator('.advised')).toHaveAttribute('data-advised', /[a-f]/);
});
