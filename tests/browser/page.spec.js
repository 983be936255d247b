import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { OPENING, expect, test } from './fixtures.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

test('it opens on an Awalé board, ready for the first move', async ({ app, page }) => {
  await app.open();
  await expect(page).toHaveTitle('Awalé et mancala');
  await expect(app.board).toHaveAttribute('data-rules', 'oware');
  await expect(app.board).toHaveAttribute('data-position', OPENING);
  await expect(app.board).toHaveAttribute('data-start', OPENING);
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await expect(app.status).toHaveText('À vous de jouer.');
  await expect(page.getByLabel('Adversaire')).toHaveValue('2');
  await expect(app.pit('C')).toHaveAccessibleName('Votre trou 3, 4 graines');
  await expect(app.pit('C')).toBeEnabled();
  await expect(app.pit('c')).toHaveAttribute('aria-disabled', 'true');
  await expect(app.board.getByRole('img')).toHaveAccessibleName(/Votre rangée\s: 4, 4, 4, 4, 4, 4/);
});

test('the choices change the board and the rules under it', async ({ app, page }) => {
  await app.open();
  await expect(page.locator('.store')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Kalah' }).check();
  await page.getByLabel('Graines par trou').selectOption('6');
  await page.getByLabel('Adversaire').selectOption('friend');
  await expect(page.locator('.store')).toHaveCount(2);
  await expect(page.getByRole('heading', { name: 'Règles du Kalah' })).toBeVisible();
  await app.play('ABa');

  await app.reload();
  await app.expectMoves('ABa');
  await expect(app.board).toHaveAttribute('data-start', '6-6-6-6-6-6-6-6-6-6-6-6-0-0-S');
  await expect(page.getByRole('radio', { name: 'Kalah' })).toBeChecked();
  await expect(page.getByLabel('Graines par trou')).toHaveValue('6');
  await expect(page.getByLabel('Adversaire')).toHaveValue('friend');
});

test('Awalé’s captured seeds lie beside the board', async ({ app, page }) => {
  await app.open('#position=9-0-0-0-0-4-1-3-2-1-2-6-10-10-S&opponent=friend');
  await app.play('F');
  await expect(page.locator('.score').last().locator('.seed')).toHaveCount(15);
  await expect(app.status).toContainText('Sud joue son trou 6 et prend 5 graines.');
});

for (const [link, near] of [
  ['#rules=kalah', 'ABCDEFabcdef'],
  ['#moves=F', 'abcdefABCDEF'],
]) {
  test(`each button is over its pit, counter-clockwise from the person’s row: ${link}`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    const centre = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const pits = [];
    for (const letter of near) {
      const pit = await centre(page.locator('.pit .hollow').nth('ABCDEFabcdef'.indexOf(letter)));
      const onTop = await page.evaluate(
        ({ x, y }) => document.elementFromPoint(x, y).dataset.pit,
        pit,
      );
      expect(onTop).toBe(letter);
      pits.push(pit);
    }
    const steps = pits.map((pit, index) => {
      const next = pits[(index + 1) % 12];
      const [dx, dy] = [next.x - pit.x, next.y - pit.y];
      return Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? '→' : '←') : dy > 0 ? '↓' : '↑';
    });
    expect(steps.join('')).toBe('→→→→→↑←←←←←↓');
  });
}

test.describe('with full motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('seeds are drawn one at a time', async ({ app, page }) => {
    await app.open('#opponent=friend');
    await page.evaluate(() => {
      const pits = [...document.querySelectorAll('.pit')];
      const drawn = () => pits.map((pit) => pit.querySelectorAll('.seed').length).join('');
      window.seen = new Set();
      const options = { childList: true, subtree: true };
      new MutationObserver(() => window.seen.add(drawn())).observe(document.body, options);
    });
    await app.play('E');
    await expect(app.pit('a')).toBeEnabled();
    const seen = await page.evaluate(() => [...window.seen]);
    expect(seen.slice(seen.indexOf('444404444444'))).toEqual([
      '444404444444',
      '444405444444',
      '444405544444',
      '444405554444',
      '444405555444',
    ]);
  });
});

test('each ply, and each refusal, is announced once', async ({ app }) => {
  await app.open('#rules=kalah&opponent=friend');
  await app.play('C');
  await app.pit('C').click({ force: true });
  await app.play('F');
  await expect(app.announcements).toHaveText([
    'Lien ouvert : Kalah à 4 graines. À Sud de jouer.',
    'Sud joue son trou 3. Dernière graine au grenier : tour bonus ! À Sud de jouer.',
    'Ce trou est vide. À Sud de jouer.',
    'Sud joue son trou 6. À Nord de jouer.',
  ]);
});

test('undo and redo go by turns against the computer, and keep the focus', async ({ app }) => {
  await app.open();
  await app.play('A');
  await app.expectMoves(/^A[a-f]$/);
  const moves = await app.board.getAttribute('data-moves');
  await app.button('Annuler le coup').press('Enter');
  await app.expectMoves('');
  await expect(app.button('Annuler le coup')).toBeFocused();
  await app.reload();
  await app.button('Rétablir le coup').click();
  await app.expectMoves(moves);
});

test('the first player alternates across reloads, the computer included', async ({ app }) => {
  await app.open();
  await app.button('Nouvelle partie').click();
  await app.expectMoves(/^[a-f]$/);
  await app.reload();
  await app.button('Nouvelle partie').click();
  await expect(app.board).toHaveAttribute('data-position', OPENING);
});

test.describe('in an English browser', () => {
  test.use({ locale: 'en-GB' });

  test('the page is English until French is chosen, for good', async ({ app, page }) => {
    await app.open();
    await expect(page).toHaveTitle('Oware and mancala');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(app.status).toHaveText('Your turn.');
    await page.getByLabel('Language').selectOption('Français');
    await expect(app.status).toHaveText('À vous de jouer.');
    await app.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  });
});

for (const rules of ['oware', 'kalah', 'mangala']) {
  test(`${rules} passes axe-core and fits a 320 px screen, in each language`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    // A result, a set-aside game and a notice, so that everything is on show.
    await app.open('#position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S');
    await app.play('F');
    await app.open(`#rules=${rules}`);
    await app.open('#rules=chess');
    await expect(app.notice).toBeVisible();
    await page.evaluate(AXE);
    for (const language of ['en', 'fr']) {
      await page.locator('#language').selectOption(language);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
}
