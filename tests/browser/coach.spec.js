// The review, practice, the ladder, progress and annotating, where they need a browser.
import { readFileSync } from 'node:fs';
import { LAST_PLY, expect, test } from './fixtures.js';
import { School, puzzles } from './school-page.js';
import { Study, reviewOwnMistake } from './study-page.js';

const REVIEWED = JSON.parse(
  readFileSync(new URL('../fixtures/kept-v4-reviewed.json', import.meta.url), 'utf8'),
);

test('the worker reviews a game as the native engine does, and a reload shows it at once', async ({
  app,
  page,
}) => {
  await app.open(`#rules=kalah&moves=${REVIEWED.moves}&opponent=friend`);
  await new Study(app).open();
  await app.button('Faire le bilan').click();
  await app.button('Refaire le bilan').waitFor();
  await expect.poll(() => app.stored()).toContain(JSON.stringify(REVIEWED.review));
  const findings = await page.locator('.findings p').allTextContents();
  expect(findings.length).toBeGreaterThan(5);
  await page.reload();
  await expect(page.locator('.findings p')).toHaveText(findings);
});

test('a mistake waits in Today until it is solved, and counts in the progress', async ({
  app,
  page,
}) => {
  await reviewOwnMistake(app);
  await app.goTo('games');
  await page.locator('.trends summary').press('Enter');
  await expect(page.locator('.chart li')).toContainText([/défaite contre .* précision \d+/]);
  await expect(page.locator('.trends')).toContainText('laisser prendre un trou');

  await app.goTo('puzzles');
  const due = page.getByRole('link', { name: /Revoir mes erreurs 1 position/ });
  await due.press('Enter');
  await expect(page.locator('.question')).toContainText('un des meilleurs coups');
  await app.play('F');
  await new School(app).untilSolved();
  await app.goTo('puzzles');
  await expect(page.locator('.today')).toBeVisible();
  await expect(due).toHaveCount(0);
});

test('the easy puzzle of the day starts a streak', async ({ app, page }) => {
  await app.open();
  await app.goTo('puzzles');
  await expect(page.locator('.today')).toContainText('Pas encore de série');
  await page.getByRole('link', { name: /facile du jour/ }).click();
  const start = await app.board.getAttribute('data-position');
  await app.play(puzzles('oware').find((it) => it.position === start).solution);
  await new School(app).untilSolved();
  await page.goBack();
  await expect(page.locator('.today')).toContainText(/Série\s: 1 jour/);
});

test('a win offers the next opponent, and marks the last as beaten', async ({ app, page }) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await page.getByRole('button', { name: /Calebasse/ }).press('Enter');
  await expect(app.status).not.toHaveClass(/result/);
  await app.expectOpponent('3');
  await app.inPanel('game', async (panel) => {
    await expect(panel.getByRole('radio', { name: /battu/ })).toHaveAccessibleName(/^Pousse/);
  });
});

test('a comment is saved as it is typed, and its field follows another tab', async ({
  app,
  page,
}) => {
  await app.open('#moves=Ff&opponent=friend');
  await new Study(app).open();
  await page.locator('.notes summary').press('Enter');
  const field = page.locator('.notes textarea');
  await field.pressSequentially('Trop vite, 1 h ?!');
  await field.press('ArrowLeft');
  await app.expectMoves('Ff');
  await expect.poll(() => app.stored()).toContain('{Trop vite, 1 h ?!}');

  const other = await app.newTab();
  await new Study(other).open();
  await other.page.locator('.notes summary').click();
  await other.page.locator('.notes textarea').fill('Bien vu');
  await expect(field).toHaveValue('Bien vu');
});
