import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf } from '../../scripts/build/seal.js';
import { copySite, publish } from '../support/site.js';
import { DIST, serve } from '../../scripts/server.js';
import { App, LAST_PLY, expect, test } from './fixtures.js';

// Playwright wants the empty pattern.
// eslint-disable-next-line no-empty-pattern
test.use({ folder: ({}, use, info) => use(copySite(info.outputPath('site'))) });

const offer = (app) => app.button('Nouvelle version Mettre à jour');
const cacheNames = (app) => app.page.evaluate(() => caches.keys());

/** The edition of the page, then that of the worker that has just answered it. */
async function editions(app) {
  await app.playATurn();
  const scopes = [app.page, app.page.workers().at(-1)];
  return Promise.all(scopes.map((scope) => scope.evaluate(() => self.edition ?? 'first')));
}

/** Changes the site, and brings the app to the front until it has tried that build. Returns how it went. */
async function check(app, change) {
  await app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    window.outcome = undefined;
    registration.addEventListener('updatefound', () =>
      registration.installing.addEventListener('statechange', ({ target }) => {
        window.outcome ??= target.state;
      }),
    );
  });
  await change();
  // A check that began before the new build was published swallows the next.
  const outcome = () => app.comeToFront().then(() => app.page.evaluate(() => window.outcome));
  await expect.poll(outcome).toBeDefined();
  return app.page.evaluate(() => window.outcome);
}

async function update(app) {
  const reloaded = app.page.waitForEvent('load');
  await app
    .button(/Mettre à jour$/)
    .last()
    .press('Enter');
  await reloaded;
  await expect(app.status).toContainText('Le jeu est à jour.');
}

test('a new version downloads during a game, is offered after it, and keeps it', async ({
  app,
  folder,
  server,
}) => {
  await app.open(`#position=${LAST_PLY}`);
  await app.untilCached();
  expect(await check(app, () => publish(folder, 'second'))).toBe('installed');
  await server.stop();
  await app.inPanel('options', (it) => expect(it).toContainText('Une nouvelle version'));
  await expect(offer(app)).toHaveCount(0);

  await app.play('F');
  await expect(offer(app)).toBeInViewport();
  await expect(app.announcements.last()).toContainText('Une nouvelle version');
  const saved = await app.stored();
  await update(app);
  await app.expectMoves('F');
  expect(await app.stored()).toBe(saved);
  await expect.poll(() => cacheNames(app)).toEqual([`awale ${app.url} ${buildOf(folder)}`]);
  await expect(offer(app)).toHaveCount(0);
  await app.open('#moves=');
  expect(await editions(app)).toEqual(['second', 'second']);
});

test('an offer leaves the board where it is, and in mid-game waits in the options', async ({
  app,
  folder,
}) => {
  await app.open();
  await app.untilCached();
  await app.page.setViewportSize({ width: 320, height: 568 });
  await app.newGame({ game: 'mangala' });
  const board = await app.board.boundingBox();
  await check(app, () => publish(folder, 'second'));
  await expect(offer(app)).toBeInViewport({ ratio: 1 });
  await expect(app.page.locator('#open-game')).toBeInViewport({ ratio: 1 });
  expect(await app.board.boundingBox()).toEqual(board);
  await app.newGame({ game: 'oware' });
  expect(await editions(app)).toEqual(['first', 'first']);
  await expect(offer(app)).toHaveCount(0);
  const moves = await app.moves();

  await app.openPanel('options');
  await update(app);
  await app.expectMoves(moves);
  expect(await editions(app)).toEqual(['second', 'second']);
});

test('a version that was never taken is in charge once every tab has closed', async ({
  app,
  folder,
  server,
}) => {
  await app.open();
  await app.untilCached();
  await check(app, () => publish(folder, 'second'));
  await server.stop();
  await app.leave();
  const isInCharge = async (url) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(url);
    return !waiting && active.state === 'activated';
  };
  await expect.poll(() => app.page.evaluate(isInCharge, app.url)).toBe(true);
  await app.open();
  expect(await editions(app)).toEqual(['second', 'second']);
});

test('a host that goes back to an old build is followed, offline too', async ({
  app,
  folder,
  server,
}) => {
  await app.open();
  await app.untilCached();
  const lingering = await app.newTab();
  await check(app, () => publish(folder, 'second'));
  await update(app);
  await check(app, () => {
    rmSync(folder, { recursive: true });
    copySite(folder);
  });
  await lingering.page.close();
  await server.stop();
  await app.reload();
  await expect(offer(app)).toBeVisible();
  await update(app);
  expect(await editions(app)).toEqual(['first', 'first']);
});

/** Each spoils the download of the page's wasm. */
const mishaps = {
  'a download cut short': (path, server) => {
    server.intercept = ({ url }, response) => {
      if (!url.endsWith('/page.wasm')) return false;
      const body = readFileSync(path);
      response.writeHead(200, { 'Content-Length': body.length });
      response.write(body.subarray(0, 100_000), () => response.destroy());
      return true;
    };
  },
  'a missing file': (path) => rmSync(path),
  'HTML in place of wasm': (path) => writeFileSync(path, '<!doctype html><title>Log in</title>'),
};

async function publishSpoilt(folder, server, spoil) {
  spoil(join(folder, await publish(folder, 'second'), 'page.wasm'), server);
}

for (const [mishap, spoil] of Object.entries(mishaps)) {
  test(`after ${mishap}, the old version still plays offline`, async ({
    app,
    folder,
    server,
    faults,
  }) => {
    await app.open('#moves=Ff');
    await app.untilCached();
    const held = await cacheNames(app);
    expect(await check(app, () => publishSpoilt(folder, server, spoil))).toBe('redundant');
    await server.stop();
    faults.length = 0;

    await app.reload();
    await app.untilCached();
    expect(await editions(app)).toEqual(['first', 'first']);
    expect(await cacheNames(app)).toEqual(held);
  });
}

test('a download that failed is tried again', async ({ app, folder, server, faults }) => {
  await app.open();
  await app.untilCached();
  const spoil = mishaps['a download cut short'];
  expect(await check(app, () => publishSpoilt(folder, server, spoil))).toBe('redundant');
  server.intercept = undefined;
  await expect.poll(() => app.comeToFront().then(() => offer(app).count())).toBe(1);
  faults.length = 0;
});

test('a tab left open through two updates keeps the worker and the guide of its own build @long', async ({
  app,
  folder,
  server,
}) => {
  await app.open();
  await app.untilCached();
  const other = await app.newTab();
  for (const edition of ['second', 'third']) {
    await check(other, () => publish(folder, edition));
    await update(other);
    await other.untilCached();
  }
  await server.stop();
  await expect(offer(app)).toBeVisible();
  expect(await editions(other)).toEqual(['third', 'third']);

  // Its worker dies, and the page starts another.
  await app.expectMoves(await other.moves());
  const [worker] = app.page.workers();
  await worker.evaluate(() => postMessage('nonsense'));
  await expect.poll(() => app.page.workers()).toEqual([]);
  expect(await editions(app)).toEqual(['first', 'first']);
  await app.choose('options', 'English');
  await expect(app.page.getByRole('heading', { name: 'Common questions' })).toBeVisible();

  await other.page.close();
  await app.reload();
  await expect.poll(() => cacheNames(app)).toEqual([`awale ${app.url} ${buildOf(folder)}`]);
  expect(await editions(app)).toEqual(['third', 'third']);
});

for (const [where, path] of [
  ['beside it', 'awale-2'],
  ['inside its folder', 'awale/classe'],
]) {
  test(`a copy ${where}, and a neighbour’s caches and keys, are left alone @long`, async ({
    page,
  }, info) => {
    const root = info.outputPath('root');
    const [site] = ['awale', path].map((it) => copySite(join(root, it)));
    const server = await serve({ folder: root });
    const app = new App(page, `${server.url}awale/`);
    await app.open('#moves=Ff');
    await app.untilCached();
    await page.evaluate(async () => {
      localStorage['awale'] = 'a neighbour’s';
      await (await caches.open('awale')).put('index.html', new Response('a neighbour’s'));
    });
    const copy = await app.newTab('#rules=kalah&moves=Aa', `${server.url}${path}/`);
    await copy.untilCached();
    await app.expectMoves('Ff');

    await check(app, () => publish(site, 'second'));
    await app.openPanel('options');
    await update(app);
    await app.inPanel('options', async () => {
      await app.button('Tout effacer').click();
      await app.button('Oui, effacer').click();
    });
    const kept = [
      'awale',
      `awale ${copy.url} ${buildOf(DIST)}`,
      `awale ${app.url} ${buildOf(site)}`,
    ];
    await expect.poll(() => cacheNames(app)).toEqual(kept);
    await server.stop();
    expect(await app.page.evaluate(() => localStorage.awale)).toBe('a neighbour’s');
    await copy.reload();
    await copy.expectMoves('Aa');
    await expect(offer(copy)).toHaveCount(0);
    expect(await copy.page.evaluate(() => self.edition)).toBeUndefined();
    await app.reload();
    expect(await editions(app)).toEqual(['second', 'second']);
  });
}
