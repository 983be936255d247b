import { CAPTURE, LAST_PLY, OPENING, PANELS, centre, expect, test } from './fixtures.js';

const closings = {
  Back: (app) => app.page.goBack(),
  Escape: (app) => app.page.keyboard.press('Escape'),
  'its button': (app) => app.button('Fermer').click(),
  'a tap outside': (app) => app.page.mouse.click(5, 5),
};
for (const [name, close] of Object.entries(closings)) {
  test(`${name} closes a panel, and Back then leaves the app`, async ({ app, page }) => {
    await app.open('#moves=Ff');
    for (const panel of PANELS) {
      const opener = page.locator(panel === 'game' ? '#open-game' : '#open-menu');
      await app.openPanel(panel);
      await expect(app.button('Fermer')).toBeFocused();
      await close(app);
      await expect(app.panel).toHaveCount(0);
      await expect(opener).toBeFocused();
      await app.expectMoves('Ff');
      await app.untilClosed();
    }
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

test('a double tap that opens or closes a panel touches nothing else', async ({ app, page }) => {
  await app.open('#opponent=friend');
  const [saved, pit] = [await app.stored(), await centre(app.pit('A'))];
  await app.button('Menu').dblclick();
  await expect(app.panel).toHaveAccessibleName('Menu');
  await app.press('Escape');
  await app.untilClosed();
  // A short one, which leaves the pit under the backdrop.
  await app.pit('A').press('l');
  await expect(app.panel).toBeVisible();
  await page.mouse.dblclick(pit.x, pit.y);
  await expect(app.panel).toHaveCount(0);
  expect(await app.stored()).toBe(saved);
});

test('the rules are under the board, a button scrolls to them, and Back returns', async ({
  app,
  page,
}) => {
  await app.open();
  const rules = page.locator('#game-rules p').first();
  await expect(rules).not.toBeInViewport();
  await app.fromMenu('rules');
  await expect(rules).toBeInViewport();
  await expect(page).toHaveURL(app.url);
  await app.button('Retour au plateau').click();
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await app.fromMenu('rules');
  await page.goBack();
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('no second tap lands on what the first revealed, but Undo and the steps take each', async ({
  app,
  page,
}) => {
  const tap = async (control, clickCount) => {
    const { x, y } = await centre(control);
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await app.open('#moves=FfBe&opponent=friend');
  await app.fromMenu('rules');
  await app.button('Retour au plateau').click();
  await expect(app.pit('A')).toBeFocused();
  await tap(app.pit('C'), 2);
  await tap(app.button('Annuler le coup'), 3);
  await expect(app.pit('A')).toBeFocused();
  await app.expectMoves('FfBe');

  await app.button('Annuler le coup').dblclick();
  await app.expectMoves('Ff');
  await app.button('Rétablir le coup').dblclick();
  await app.expectMoves('FfBe');
  await app.fromMenu('analysis');
  await page.locator('.steps button').nth(1).click({ clickCount: 3 });
  await app.expectMoves('F');
});

test('the bar’s Play leads from the rules to the board, with no dead step', async ({
  app,
  page,
}) => {
  await app.open();
  await app.fromMenu('rules');
  await expect(page.locator('#game-rules-title')).toBeFocused();
  await app.goTo('play');
  await expect(app.pit('A')).toBeFocused();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('leaving a game in progress can be undone', async ({ app }) => {
  await app.open('#moves=Ff&opponent=friend');
  await app.button('Nouvelle partie').dblclick();
  await app.button('Jouer').dblclick();
  await expect(app.board).toHaveAttribute('data-position', OPENING.replace('S', 'N'));
  await expect(app.status).toContainText('mise de côté');
  await app.button('Reprendre la partie précédente').dblclick();
  await app.expectMoves('Ff');
});

test('the end shows the result, the reason and a rematch', async ({ app, page }) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.play('F');
  await expect(app.status).toContainText('Vous gagnez 25 à 10');
  await expect(app.status).toContainText('plus de la moitié des graines');
  await expect(page.locator('.plate.lit')).toContainText(/Vous.*25.*Gagnant/);
  await app.button('Revanche').click();
  await expect(app.board).toHaveAttribute('data-start', OPENING.replace('S', 'N'));
});

test('sounds and vibration come with a capture, and each has a switch', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.cues.add('sound');
      start.call(this, when);
    };
    navigator.vibrate = () => !!window.cues.add('vibration');
  });
  const capture = async () => {
    await app.open(`#position=${CAPTURE}&opponent=friend`);
    await page.evaluate(() => (window.cues = new Set()));
    await app.play('F');
    await expect(app.status).toContainText('prend 5 graines');
  };
  const cues = () => page.evaluate(() => [...window.cues].sort());
  await capture();
  await expect.poll(cues).toEqual(['sound', 'vibration']);
  await app.turn('options', 'Sons', false);
  await capture();
  expect(await cues()).toEqual(['vibration']);
  await app.turn('options', 'Vibration', false);
  await capture();
  expect(await cues()).toEqual([]);
});

test('a game played by digit keys has its sounds too', async ({ app, page }) => {
  await page.addInitScript(() => (OscillatorNode.prototype.start = () => (window.sounded = true)));
  await page.addInitScript(() => (OscillatorNode.prototype.stop = () => {}));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await app.open(`#position=${CAPTURE}&opponent=friend`);
  await app.pit('A').press('6');
  await expect.poll(() => page.evaluate(() => window.sounded)).toBe(true);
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
  await app.inPanel('options', (panel) => expect(panel.getByRole('switch')).toHaveCount(7));
});

test('the rules open even if they are asked for before they are in the page', async ({
  app,
  page,
}) => {
  await app.stopTime();
  await app.open();
  await app.fromMenu('rules');
  const heading = page.getByRole('heading', { name: 'Règles de l’awalé' });
  await expect(heading).toHaveCount(0);
  await page.clock.resume();
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
});
