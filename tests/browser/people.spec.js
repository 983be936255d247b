// Names, matches, clocks and games by link. tests/app/people/ has their logic.
import { fixComputersSeed, keepAnnouncements } from '../support/page.js';
import { App, MIDDLE_GAME, expect, test } from './fixtures.js';
import { catchShares, playAndSend, startNamed, stop } from './people-page.js';

test('a whole game is played by link between two profiles, offline', async ({
  app: ada,
  browser,
  context,
  server,
}) => {
  const other = await browser.newContext({ locale: 'en', reducedMotion: 'reduce' });
  for (const prepare of [fixComputersSeed, keepAnnouncements, catchShares]) await prepare(other);
  await catchShares(context);
  const bo = new App(await other.newPage(), server.url);
  for (const app of [ada, bo]) await app.open().then(() => app.untilCached());
  await server.stop();

  await startNamed(ada, { game: 'kalah', seeds: 3, opponent: 'link' });
  let [mover, waiter] = [ada, bo];
  for (let turn = 0; !(await mover.page.locator('.result').count()); turn++) {
    const { url, text } = await playAndSend(mover);
    // The first link is tapped, and the others are pasted with their line of text.
    if (turn === 0) {
      expect(text).toBe('Kalah à 3 graines\u00a0: à toi de jouer\u00a0!');
      await waiter.page.goto('about:blank');
      await waiter.page.goto(url);
    } else {
      await waiter.page.locator('#paste-link').click();
      await waiter.panel.getByRole('textbox').fill(`${text} ${url}`);
      await waiter.press('Enter');
    }
    await waiter.expectMoves(await mover.moves());
    await waiter.page.locator('[data-pit]:not([aria-disabled]), .result').first().waitFor();
    [mover, waiter] = [waiter, mover];
  }
  await expect(ada.page.locator('.plate .player')).toHaveText(['Bo', 'Vous']);
  await expect(bo.page.locator('.plate .player')).toHaveText(['Ada', 'You']);
  await expect(ada.page.locator('.result')).toContainText(/\d+ à \d+|partout/);
  await bo.button('Rematch').click();
  await expect(bo.board).toHaveAttribute('data-start', /N$/);
  await bo.goTo('games');
  await expect(bo.page.locator('.games > li')).toHaveText([/Bo against Ada \(South\), by link/]);
  await other.close();
});

test('without a share sheet the turn is copied, and a closed sheet has sent nothing', async ({
  app,
  context,
  page,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('#game=abc&moves=a&opponent=link');
  await app.play('A');
  await page.evaluate(
    () => (navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))),
  );
  await page.locator('#send-turn.primary').click();
  await app.button('Annuler le coup').click();
  await app.play('B');
  await page.evaluate(() => (navigator.share = undefined));
  await page.locator('#send-turn.primary').click();
  await expect(page.locator('#messages')).toContainText('Lien copié');
  const link = `${app.url}#game=abc&rules=oware&moves=aB&opponent=link`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`!\n${link}`);
  await expect(app.button('Annuler le coup')).toHaveAttribute('aria-disabled', 'true');
  await expect(page.locator('#send-turn')).toHaveText('Renvoyer');
});

test('a whole match is played on the clock, through a restart', async ({ app, page }) => {
  const clocks = page.locator('.clock-face');
  const skip = async (seconds) => {
    const now = await page.evaluate(() => Date.now());
    await page.clock.pauseAt(now + 1000 * seconds);
    await page.clock.resume();
  };
  await page.clock.install();
  await app.open();
  await startNamed(app, { match: 3, clock: 'free' }, { times: ['20', '5', '0'], noHelp: true });
  await expect(clocks).toHaveText(['5:00', '20:00']);
  await expect(page.locator('.toolbar button')).toHaveText(['Nouvelle partie', 'Menu']);
  await app.play('A');
  await skip(120);
  await app.reload();
  await expect(app.status).toContainText('Pendule en pause.');
  const paused = await clocks.allInnerTexts();
  expect(paused[0]).toMatch(/^[23]:\d\d$/);
  await skip(600);
  await expect(clocks).toHaveText(paused);
  await app.button('Continuer').click();
  await skip(181);
  await expect(app.status).toContainText(/Ada gagne.*Match.:.Ada 1, Bo 0.*Bo n’a plus de temps/);
  await expect(page.getByRole('link', { name: 'Revoir' })).toHaveCount(0);

  await app.button('Partie suivante').click();
  await app.reload();
  await expect(page.locator('.match-score')).toHaveText(/Partie 2 sur 3\s*Ada 1 – 0 Bo/);
  await app.play('a');
  await stop(app, 'resign');
  await app.button('Partie suivante').click();
  await app.play('C');
  await stop(app, 'count');
  await expect(app.status).toContainText(
    /Bo gagne le match 2 à 1.*Bo gagne 25 à 23.*commun accord/,
  );
  await expect(page.locator('#to-review')).toBeVisible();
});

test('a time that is not a whole number is pointed out, even once it is folded away', async ({
  app,
}) => {
  await app.open();
  await app.openPanel('game');
  for (const value of ['friend', 'free']) await app.panel.locator(`[value=${value}]`).check();
  const minutes = app.panel.locator('[name=time]').first();
  await minutes.fill('0');
  await app.panel.locator('summary').click();
  await app.panel.locator('#start').click();
  await expect(minutes).toBeFocused();
});

test('face to face, each clock faces its player', async ({ app, page }) => {
  await app.open('#opponent=friend');
  await app.turn('game', 'Face à face', true);
  await startNamed(app, { clock: '15+5' });
  await expect(page.locator('.turned .clock-face')).toHaveText(['15:00']);
  await app.pit('A').press('c');
  await expect(app.announcements.last()).toHaveText(/^Il reste 15 minutes à Ada\. .* à Bo\.$/);
});

test('the computer answers an offer to stop and count', async ({ app }) => {
  await app.open('#rules=kalah&position=0-0-0-0-0-3-0-0-0-0-0-1-24-20-S');
  await stop(app, 'count');
  await expect(app.status).toContainText('L’ordinateur préfère continuer');
  await app.open(`#position=${MIDDLE_GAME}`);
  await stop(app, 'resign');
  await expect(app.status).toContainText(/L’ordinateur gagne.*Vous avez abandonné/);
});
