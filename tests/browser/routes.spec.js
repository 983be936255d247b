// Each screen's address. tests/app has the routes' own logic; these check what only a browser can.
import { OPENING, expect, test } from './fixtures.js';
import { School, puzzles } from './school-page.js';
import { CLUB, Study } from './study-page.js';

const KEPT_GAME = '/games/[0-9a-f]{8}-[0-9a-f]{16}';

test('a reload stays on each screen, offline, under any spelling of the page', async ({
  app,
  page,
  server,
}) => {
  const [study, school] = [new Study(app), new School(app)];
  await app.open('index.html?from=home#moves=FfBe');
  await app.untilCached();
  await server.stop();
  const expectToStay = async (fragment) => {
    await expect(page).toHaveURL(new RegExp(`/jeux/awale/index.html\\?from=home#${fragment}$`));
    const [heading, title] = [await study.title.innerText(), await page.title()];
    await page.reload();
    await expect(study.title).toHaveText(heading);
    await expect(page).toHaveTitle(title);
  };

  await study.open();
  await expectToStay(KEPT_GAME);
  await app.expectMoves('FfBe');
  for (const [rank, fragment] of ['/games', '/position', '/import'].entries()) {
    await study.show(rank + 1);
    await expectToStay(fragment);
  }
  await study.paste(CLUB);
  await expectToStay(KEPT_GAME);
  await expect(study.title).toContainText('Kofi');
  await study.paste('https://example.org/#rules=kalah&moves=CF');
  await expectToStay(`/analysis/kalah/${OPENING}/CF`);
  await app.expectMoves('CF');

  await study.leave();
  await school.open(0);
  await page.getByRole('radio', { name: 'Kalah' }).check();
  await expectToStay('/lessons/kalah');
  await page.locator('.lessons a').nth(4).click();
  await expectToStay('/lessons/kalah/ending');
  await school.show(1);
  await expectToStay('/puzzles/kalah');
  await school.openPuzzle(7);
  await expectToStay('/puzzles/kalah/[0-9a-f]{8}');
  await expect(app.board).toHaveAttribute('data-position', puzzles('kalah')[6].position);

  await study.leave();
  await expect(page).toHaveURL(`${app.url}index.html?from=home`);
  await app.expectMoves('FfBe');
});

test('Back and Forward retrace the way from a lesson to a puzzle', async ({ app, page }) => {
  const school = new School(app);
  await app.open('#rules=kalah');
  await school.open(0);
  await page.locator('.lessons a').nth(4).click();
  await school.show(1);
  await school.openPuzzle(1);
  await page.reload();
  const titles = [/^Leçons$/, /^Leçon 5 sur 7/, /^Problèmes$/, /^Problème 1 /];
  for (const title of titles.toReversed()) {
    await expect(school.title).toHaveText(title);
    await page.goBack();
  }
  await expect(page.locator('.table [data-rules]')).toHaveAttribute('data-rules', 'kalah');
  for (const title of titles) {
    await page.goForward();
    await expect(school.title).toHaveText(title);
    await expect(school.title).toBeFocused();
  }
});

for (const anchor of ['', '#questions']) {
  test(`Back to the game finds its scroll ${anchor}`, async ({ app, page }) => {
    await app.open(anchor);
    // The first key adds the advice on keys to the guide, which would move what is under it.
    await app.press('Shift');
    await page.locator('#privacy').scrollIntoViewIfNeeded();
    await page.getByRole('link', { name: 'Parties', exact: true }).focus();
    const scroll = await page.evaluate(() => scrollY);
    expect(scroll).toBeGreaterThan(0);
    await app.press('Enter');
    await expect(new Study(app).title).toBeFocused();
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(scroll);
  });
}

test('the bar is real links, and a side screen leads back with no dead step', async ({
  app,
  page,
}) => {
  await app.open('#rules=kalah&moves=CF');
  const links = page.getByRole('navigation').getByRole('link');
  await expect(links).toHaveText(['Jouer', 'Apprendre', 'Problèmes', 'Parties']);
  expect(await links.evaluateAll((all) => all.map((it) => it.hash))).toEqual([
    '#/',
    '#/lessons/kalah',
    '#/puzzles/kalah',
    '#/games',
  ]);
  await app.fromMenu('analysis');
  await expect(links.first()).toHaveAttribute('aria-current', 'true');
  await page.getByRole('link', { name: /^Retour\s: Jouer$/ }).dblclick();
  await expect(app.button('Menu')).toBeFocused();
  await app.expectMoves('CF');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('resuming the game that is on the board leads to the board', async ({ app }) => {
  await app.open('#moves=Ff');
  await new Study(app).open(1);
  await app.page.getByRole('button', { name: /Reprendre$/ }).press('Enter');
  await expect(app.pit('A')).toBeFocused();
  await expect(app.board).toBeInViewport({ ratio: 1 });
});

test('an anchor of the guide is reached from any screen', async ({ app, page }) => {
  await page.goto(`${app.url}#/lessons/oware`);
  await new Study(app).title.waitFor();
  await page.evaluate(() => (location.hash = 'questions'));
  await expect(page.getByRole('heading', { name: 'Questions fréquentes' })).toBeInViewport();
});

test('an address that names nothing says so, and leaves the game as it was', async ({
  app,
  page,
}) => {
  await app.open('#moves=Ff');
  await page.goto('about:blank');
  await app.open('#/puzzles/oware/00000000');
  await expect(app.notice).toContainText('/puzzles/oware/00000000');
  await expect(page).toHaveURL(app.url);
  await app.expectMoves('Ff');

  await page.goto(`${app.url}#/games/00000001-0`);
  await expect(new Study(app).message).toContainText('Impossible d’ouvrir');
  await expect(page).toHaveURL(`${app.url}#/games`);
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('the study opens with no download, and shares the game’s worker', async ({
    app,
    page,
    server,
  }) => {
    await app.open();
    await app.playATurn();
    await page.locator('#privacy').waitFor();
    const [worker] = page.workers();
    await server.stop();
    await new Study(app).open();
    await expect(page.locator('.values .best')).toBeVisible();
    expect(page.workers()).toEqual([worker]);
  });
});
