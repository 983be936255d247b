// The rules that are a choice inside a game. tests/app/play/other_rules.rs has their logic.
import { OPENING, expect, test } from './fixtures.js';

const CHASE = 'position=0-0-0-0-0-1-0-0-0-0-0-1-24-22-S&moves=FfAaBbCcDdE&opponent=friend';

test('Avalanche is chosen inside Kalah, starts at random, and the computer plays it', async ({
  app,
  page,
}) => {
  await app.open();
  await app.newGame({ game: 'kalah', 'rule-set': 'avalanche', starter: 'far' });
  await expect(app.board).toHaveAttribute('data-rules', 'avalanche');
  const start = await app.board.getAttribute('data-start');
  expect(start).toMatch(/^((?:[1-9]\d*-){6})\1(0-){2}N$/);
  expect(start.slice(0, -1)).not.toBe(OPENING.slice(0, -1));
  await expect(app.board).toHaveAttribute('data-moves', /^[a-f]/);
  await expect(page.locator('#game-rules h2')).toHaveText('Règles du Kalah (avalanche)');
  await expect(page.locator('#game-rules h3')).toHaveText([
    'L’avalanche',
    'Le tour bonus',
    'Pas de prise',
  ]);

  await app.reload();
  await page.locator('#open-game').click();
  await expect(app.panel.getByRole('radio', { name: /^Avalanche/ })).toBeChecked();
  await expect(app.panel.locator('[name=start]').first()).toBeChecked();
});

test('a repetition ends a tournament game, as its rules under the board say', async ({
  app,
  page,
}) => {
  await app.open(`#rules=oware-tournament&${CHASE}`);
  await expect(page.locator('#game-rules')).toContainText('dès qu’une position revient');
  await expect(page.locator('#game-rules')).not.toContainText('100 coups');
  await app.pit('e').hover();
  await expect(page.locator('.preview .gain')).toHaveText('=');
  await app.play('e');
  await expect(app.status).toContainText(/Sud gagne 25 à 23.*Une position est revenue/);
  expect(await app.drawn()).toBe('0-0-0-0-0-0-0-0-0-0-0-0-25-23');
});

test('Avalanche’s lessons follow Kalah’s, and lead to a game of it', async ({ app, page }) => {
  await app.open('#rules=kalah');
  await app.goTo('learn');
  await page.getByRole('link', { name: 'Faire le tour' }).click();
  await app.play('E');
  await page.locator('.outcome.solved').waitFor();
  await app.button('Jouer une partie').click();
  await expect(page.locator('.table [data-rules]')).toHaveAttribute('data-rules', 'avalanche');
});
