// Analysis, review, setting up and sharing, and the way between the game and the study.
import { LAST_PLY, expect, test } from './fixtures.js';
import { Study, THROWN } from './study-page.js';

test('a game is stepped through by keyboard, and Back returns to it as it was', async ({
  app,
  page,
}) => {
  const study = new Study(app);
  await app.open('#moves=FfBe');
  await app.button('Menu').press('Enter');
  await page.getByRole('link', { name: 'Analyser la partie' }).press('Enter');
  await expect(study.title).toBeFocused();
  await app.press('ArrowLeft', 'PageUp');
  await app.expectMoves('Ff');
  await expect(app.announcements.last()).toHaveText(/^Coup 2 sur 4\. L’ordinateur joue son trou 6/);

  const depth = async () => Number((await page.locator('caption').innerText()).match(/\d+/));
  await expect(page.locator('.values tbody small')).toHaveText(Array(5).fill('estimation'));
  const first = await depth();
  await expect.poll(depth).toBeGreaterThan(first);
  await expect(page.locator('.line [aria-hidden]').first()).toHaveText(
    /^Ordi\s\d, Vous\s\d, Ordi\s\d/,
  );

  await app.pit('A').press('Enter');
  await app.expectMoves('FfA');
  await app.button('Revenir à la partie').press('Enter');
  await app.expectMoves('Ff');
  await app.pit('A').press('l');
  await app.press('ArrowRight');
  await expect(page.locator('.plies [aria-current]')).toBeFocused();
  await app.expectMoves('FfB');

  await study.show(1);
  await page.goBack();
  await app.expectMoves('FfB');
  await page.goBack();
  await expect(app.button('Menu')).toBeFocused();
  await app.expectMoves('FfBe');
  await expect.poll(() => page.workers().length).toBe(1);
  await app.playATurn();
});

test('one can play on from any position, on the same side', async ({ app }) => {
  await app.open('#moves=FfBe');
  await app.fromMenu('analysis');
  await app.button('Début').click();
  await app.button('Suivant').click();
  await app.button('Jouer d’ici contre le niveau 2').click();
  await expect(app.status).toContainText('mise de côté');
  await expect(app.pit('A')).toBeFocused();
  await app.play('A');
  await app.expectMoves(/^F[a-f]A[a-f]$/);
});

test('a tried move outlasts a reload, and is deleted after a question', async ({ app, page }) => {
  await app.open('#moves=Ff&opponent=friend');
  await page.goto(`${app.url}#/analysis`);
  await app.play('B');
  await page.reload();
  await app.play('B');
  await app.button('Supprimer la variante').press('Enter');
  await expect(app.button('Non, ne rien changer')).toBeFocused();
  expect(await app.stored()).toContain('2. B');
  await app.press('Shift+Tab', 'Enter');
  await expect(app.announcements.last()).toContainText('Variante supprimée');
  expect(await app.stored()).not.toContain('2. B');
});

test('one tap after a game reviews it, offline, and a mistake can be tried again', async ({
  app,
  page,
  server,
}) => {
  await app.open();
  await app.untilCached();
  await server.stop();
  await app.open(`${THROWN}&opponent=friend`);
  const toReview = page.getByRole('link', { name: 'Bilan' });
  while (!(await toReview.isVisible())) {
    await page.locator('[data-pit]:not([aria-disabled])').first().click();
  }
  await toReview.click();
  const mistake = page.locator('.findings li', { hasText: 'grosse erreur de Sud' }).first();
  await expect(mistake).toContainText(/^Coup 1, .* expose le trou 5 à une prise de 4 graines/);
  await expect(mistake).not.toContainText('trou 6');
  await mistake.getByRole('button', { name: 'Voir' }).click();
  await expect(page.locator('.situation .note')).toContainText(/Mieux\s: le trou 6/);
  await app.expectMoves('Cf');
  await expect(page.getByRole('img', { name: /Courbe/ })).toBeVisible();
  await expect(page.locator('.phases li').first()).toContainText('Nord mène');

  await mistake.getByRole('link', { name: 'Réessayer' }).press('Enter');
  await app.expectMoves('');
  await expect(page.locator('.values')).toHaveCount(0);
  await app.press('Tab', '5');
  await expect(page.locator('.outcome')).toContainText('coûte environ 4 graines');
  await expect(app.announcements.last()).toContainText('Réessayez');
  await app.press('6');
  await expect(page.locator('.outcome')).toContainText('Résolu');
});

test('a review shows its progress and can be cancelled', async ({ app, page }) => {
  await app.open('#moves=FfBeBc');
  // The third position never reaches the computer, so the review cannot end first.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.think?.moves !== 'FfB') postMessage.call(this, request);
    };
  });
  await new Study(app).open();
  await app.button('Faire le bilan').press('Enter');
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/2 sur 6/);
  await app.press('Enter');
  await expect(app.announcements.last()).toHaveText('Bilan annulé.');
  await expect(app.button('Faire le bilan')).toBeFocused();
});

test('a review whose worker fails says why, and its button tries again', async ({ app, page }) => {
  await app.open('#moves=FfBe');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.think?.moves !== 'FfB') return postMessage.call(this, request);
      Worker.prototype.postMessage = postMessage;
      throw new Error('The worker is gone.');
    };
  });
  await new Study(app).open();
  await app.button('Faire le bilan').press('Enter');
  await expect(page.locator('.review')).toContainText('ne répond plus');
  await expect(page.locator('.values')).toContainText('Calcul arrêté');
  await expect(app.button('Réessayer')).toBeFocused();
  await app.press('Enter');
  await expect(page.locator('.review')).toContainText('Précision');
});

test('a position is set up pit by pit, or refused with every reason', async ({ app, page }) => {
  const study = new Study(app);
  await app.open();
  await study.open(2);
  await page.getByLabel('Votre trou 1').fill('x');
  await page.getByLabel('Score de l’ordinateur').fill('30');
  await app.button('Analyser').click();
  await expect(page.locator('#flaws li')).toHaveText([
    /Votre trou 1/,
    /74/,
    /L’ordinateur a déjà 25 graines/,
  ]);
  await expect(page.getByLabel('Votre trou 1')).toHaveAttribute('aria-invalid', 'true');

  await page.getByLabel('Position en texte').fill(LAST_PLY);
  await expect(page.getByLabel('Trou 6 de l’ordinateur')).toHaveValue('8');
  await app.button('Jouer d’ici entre amis').click();
  await expect(app.board).toHaveAttribute('data-start', LAST_PLY);
});

test('the position on show is changed and shared', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#rules=kalah&moves=CF');
  await new Study(app).open();
  await app.press('PageUp');
  await page.getByRole('link', { name: 'Modifier cette position' }).click();
  await page.locator('.draft').waitFor();
  await app.button('Partager la position').click();
  await expect(page.locator('#messages input')).toHaveValue(
    `${app.url}#rules=kalah&position=4-4-0-5-5-5-4-4-4-4-4-4-1-0-S`,
  );
});

test('on a desktop, the move on show stays in sight beside the board', async ({ app, page }) => {
  const moves = 'DaFaBdCfAcAeCdBbFfEfFdDeEbCdDcEdFaBeBdCcAdDbBfBeAdDfAeEcBdEfDeAfFaEbCbDaFaEaBdAc';
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open(`#moves=${moves}&opponent=friend`);
  await new Study(app).open();
  const current = page.locator('.plies [aria-current]');
  await expect(current).toBeInViewport({ ratio: 0.99 });
  await page.locator('.steps button').first().click();
  await app.press('PageDown');
  await expect(current).toBeInViewport({ ratio: 0.99 });
  await expect(app.board).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a link goes to the share sheet, or else to the clipboard', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('index.html?from=home#rules=kalah&moves=CF');
  await app.openPanel('menu');
  await app.button('Partager').click();
  await expect(page.locator('.panel input')).toHaveValue(`${app.url}#rules=kalah&moves=CF`);
  await expect(page.locator('.panel input')).toBeInViewport();
  await page.locator('#to-analysis').click();
  await app.button('Partager la position').click();
  await expect(app.announcements.last()).toContainText('Lien copié');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${app.url}#rules=kalah&position=4-4-0-5-5-0-5-5-5-5-4-4-2-0-N`);

  await page.evaluate(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await app.button('Partager la partie').click();
  expect(await page.evaluate(() => window.shared)).toBe(`${app.url}#rules=kalah&moves=CF`);

  // Opened while the study has the screen.
  await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await expect(app.status).toContainText('mise de côté');
  expect(JSON.parse(await app.stored()).set_aside).toMatchObject([{ moves: 'CF' }]);
});
