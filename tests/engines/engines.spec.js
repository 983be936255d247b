import { expect, test as plainTest } from '@playwright/test';
import { serve } from '../../scripts/server.js';
import { copySite, publish } from '../support/site.js';
import { ENGINES, withBrowser } from './webdriver.js';

/** What the page shows, or why it shows no game. */
function look() {
  const find = (selector) => document.querySelector(selector);
  const pits = document.querySelectorAll('[data-pit]:not([aria-disabled])');
  return {
    ...find('[data-position]')?.dataset,
    playable: Array.from(pits, (pit) => pit.dataset.pit),
    device: find('main > .device')?.textContent ?? '',
    isCached: Boolean(find('[role=status]')?.textContent),
    isOver: Boolean(find('.status.result')),
    isReviewed: Boolean(find('.review summary')) && !find('.review .field progress'),
    values: document.querySelectorAll('.values strong:not(:empty)').length,
    games: document.querySelectorAll('.games li').length,
    lessons: document.querySelectorAll('.lessons li').length,
    isSolved: Boolean(find('.outcome.solved')),
    hasGuide: Boolean(find('#privacy')),
    notice: find('.notices .notice, #failure:not([hidden])')?.textContent ?? '',
    edition: self.edition ?? 'first',
  };
}

for (const [name, engine] of Object.entries(ENGINES)) {
  const test = plainTest.extend({
    // Playwright wants the empty pattern.
    // eslint-disable-next-line no-empty-pattern
    tab: ({}, use) => withBrowser(engine, use),
  });

  /** Waits for the page to show something, and returns all that it shows. */
  const until = async (tab, shows) => {
    let seen;
    await expect(async () => shows((seen = await tab.evaluate(look)))).toPass({
      intervals: [50],
      timeout: 60_000,
    });
    return seen;
  };
  const untilShown = (tab, wanted) => until(tab, (seen) => expect(seen).toMatchObject(wanted));

  test(`${name} plays a whole game and reviews it, offline after one visit`, async ({ tab }) => {
    console.log(`${name} ${tab.version}`);
    const server = await serve({ base: '/jeux/awale/' });
    await tab.open(server.url);
    await untilShown(tab, { isCached: true });
    await server.stop();
    await expect(fetch(server.url)).rejects.toThrow();

    await tab.open(`${server.url}index.html?from=home`);
    await untilShown(tab, { moves: '', hasGuide: true });
    await tab.click('#open-menu');
    await tab.click('#open-options');
    await tab.click('[value=instant]');
    await tab.open(server.url);
    let seen;
    for (let turn = 0; !seen?.isOver; turn++) {
      seen = await until(tab, (it) => expect(it.isOver || it.playable.length > 0).toBe(true));
      expect(seen.notice).toBe('');
      if (seen.isOver) break;
      const pit = seen.playable[turn % seen.playable.length];
      await tab.click(`[data-pit=${pit}]`);
      await untilShown(tab, { moves: expect.stringMatching(`^${seen.moves}${pit}`) });
    }
    expect(seen.moves).toMatch(/^([A-F][a-f]){4,}[A-F]?$/);
    await tab.open(`${server.url}index.html`);
    await untilShown(tab, { moves: seen.moves, position: seen.position, isOver: true, notice: '' });

    await tab.click('#to-review');
    await untilShown(tab, { isReviewed: true });
    await tab.click('.steps button');
    await untilShown(tab, { moves: '', values: 6 });
    await tab.click('nav [href="#/games"]');
    await untilShown(tab, { games: 1 });
    await tab.click('nav a');
    await untilShown(tab, { moves: seen.moves, isOver: true, notice: '' });

    await tab.click('nav [href^="#/lessons"]');
    await until(tab, (it) => expect(it.lessons).toBeGreaterThan(0));
    await tab.click('.study .primary');
    await untilShown(tab, { moves: '' });
    await tab.click('[data-pit=C]');
    await untilShown(tab, { isSolved: true });
  });

  test(`${name} names a file that cannot be cached, and retries`, async ({ tab }) => {
    let isMissing = true;
    const intercept = ({ url }, response) =>
      isMissing && url.endsWith('icon-512.png') && response.writeHead(404).end();
    const server = await serve({ intercept });
    await tab.open(server.url);
    await untilShown(tab, { device: expect.stringMatching(/404.*icon-512\.png/) });
    isMissing = false;
    await tab.click('main > .device button');
    await untilShown(tab, { isCached: true });
    await server.stop();
  });

  test(`${name} takes an update, and keeps the game`, async ({ tab }, info) => {
    const folder = copySite(info.outputPath('site'));
    const server = await serve({ folder });
    await tab.open(`${server.url}#position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S&moves=F`);
    await untilShown(tab, { isCached: true });
    await publish(folder, 'second');
    await expect(async () => {
      await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      expect(await tab.evaluate(() => document.querySelector('.offer')?.textContent)).toMatch(
        /version/,
      );
    }).toPass({ timeout: 60_000 });
    await server.stop();
    await tab.click('.offer');
    await untilShown(tab, { edition: 'second', moves: 'F', isCached: true, notice: '' });
  });
}
