import { CAPTURE, LAST_PLY, OPENING, expect, test } from './fixtures.js';

const closings = {
  Back: (app) => app.page.goBack(),
  Escape: (app) => app.page.keyboard.press('Escape'),
  'its button': (app) => app.button('Fermer').click(),
  'a tap outside': (app) => app.page.mouse.click(5, 5),
};
for (const [name, close] of Object.entries(closings)) {
  test(`${name} closes a panel, and Back then leaves the app`, async ({ app, page }) => {
    await app.open('#moves=Ff');
    for (const opener of [page.locator('#open-game'), page.locator('#open-options')]) {
      await opener.click();
      await expect(app.panel.getByRole('heading').first()).toBeFocused();
      await close(app);
      await expect(app.panel).toHaveCount(0);
      await expect(opener).toBeFocused();
      await app.expectMoves('Ff');
      await page.waitForFunction(() => window.navigation.currentEntry.index === 0);
    }
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

test('the rules are under the board, and a button scrolls to them', async ({ app, page }) => {
  await app.open();
  const rules = page.locator('#game-rules li').first();
  await expect(rules).not.toBeInViewport();
  await app.button('Règles').click();
  await expect(rules).toBeInViewport();
  await expect(page).toHaveURL(app.url);
});

test('leaving a game in progress can be undone', async ({ app }) => {
  await app.open('#moves=Ff&opponent=friend');
  await app.button('Nouvelle partie').dblclick();
  await expect(app.board).toHaveAttribute('data-position', OPENING.replace('S', 'N'));
  await expect(app.status).toContainText('mise de côté');
  await app.button('Reprendre la partie précédente').click();
  await app.expectMoves('Ff');
});

test('the end shows the result, the reason and a rematch', async ({ app, page }) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await expect(app.status).toContainText('Vous gagnez 25 à 10');
  await expect(app.status).toContainText('au moins 25 graines');
  await expect(page.locator('.plate.lit')).toContainText(/Vous.*25.*Victoire/);
  await app.button('Revanche').click();
  await expect(app.board).toHaveAttribute('data-start', OPENING.replace('S', 'N'));
});

test('sounds and vibration come with a capture, and each has a switch', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.cues.add('sound');
      start.call(this, when);
    };
    navigator.vibrate = () => !!window.cues.add('vibration');
  });
  await app.stopTime();
  const cuesOfACapture = async () => {
    await app.open(`#position=${CAPTURE}&opponent=friend`);
    await page.evaluate(() => (window.cues = new Set()));
    await app.play('F');
    await app.expectMoves('F');
    await page.clock.runFor(2000);
    return page.evaluate(() => [...window.cues].sort());
  };
  expect(await cuesOfACapture()).toEqual(['sound', 'vibration']);
  await app.turn('options', 'Sons', false);
  expect(await cuesOfACapture()).toEqual(['vibration']);
  await app.turn('options', 'Vibration', false);
  expect(await cuesOfACapture()).toEqual([]);
});

test('without vibration or audio, the game plays on and offers no vibration', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.vibrate;
    delete window.AudioContext;
  });
  await app.open();
  await app.play('A');
  await app.expectMoves(/^A[a-f]$/);
  await expect(app.status).toContainText('À vous de jouer');
  await app.inPanel('options', (panel) => expect(panel.getByRole('switch')).toHaveCount(2));
});
