// Hosts that change what they serve, and downloads that fail.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf } from '../../scripts/build/seal.js';
import { copySite, publish } from '../support/site.js';
import { expect, long, test } from './fixtures.js';

// Playwright wants the empty pattern.
// eslint-disable-next-line no-empty-pattern
test.use({ folder: ({}, use, info) => use(copySite(info.outputPath('site'))) });

const state = (app) => app.page.locator('main > .device p');
const retry = (app) => app.button('Relancer le téléchargement');
const send = (response, type, body) => response.writeHead(200, { 'Content-Type': type }).end(body);

/** Lets `answer` take the requests for the files that it knows, and gives it each one's contents. */
function host(server, folder, answer) {
  server.intercept = ({ url }, response) => {
    const file = url.slice(new URL(server.url).pathname.length);
    return answer(file, response, () => readFileSync(join(folder, file || 'index.html')));
  };
}

test('a host that rewrites pages, icons and the manifest gives an offline copy and updates', async ({
  app,
  page,
  folder,
  server,
  faults,
}) => {
  let requests = 0;
  host(server, folder, (file, response, read) => {
    if (file === 'visit.js') return send(response, 'text/javascript', 'throw new Error("host")');
    if (file.endsWith('.png')) {
      return send(response, 'image/png', readFileSync(join(folder, 'screenshots/phone.jpg')));
    }
    if (file === 'manifest.json') {
      return send(response, 'application/json', JSON.stringify(JSON.parse(read())));
    }
    if (!/^$|\.html$/.test(file)) return false;
    const snippet = `<script>visit(${++requests})</script><script src="visit.js"></script><!-- <script> -->`;
    return send(response, 'text/html', `${read()}`.replace('<head>', `$&${snippet}`) + snippet);
  });
  await app.open();
  await app.untilCached();
  await publish(folder, 'second');
  const offer = app.button('Nouvelle version Mettre à jour');
  await expect.poll(() => app.comeToFront().then(() => offer.count())).toBe(1);
  await server.stop();
  await offer.click();
  await expect(app.status).toContainText('Le jeu est à jour.');
  expect(await page.evaluate(() => self.edition)).toBe('second');
  await app.playATurn();
  await expect(page.getByRole('heading', { name: 'Questions fréquentes' })).toBeVisible();
  await expect(page.locator('#failure')).toBeHidden();
  // The snippets have failed: one threw, the policy blocked another, and one could not be fetched.
  expect(faults.splice(0)).toEqual(
    expect.arrayContaining(
      [/visit is not defined/, /Content Security Policy/, /ERR_/].map(expect.stringMatching),
    ),
  );
});

const portal = (response) => send(response, 'text/html', '<!doctype html><title>Log in</title>');
const edited = (old, text) => (response, read) =>
  send(response, 'text/html', `${read()}`.replace(old, text));
const missing = (response) => response.writeHead(404).end();
const hang = () => true;

for (const [file, mishap, spoil, cause] of [
  ['index.html', 'is a portal’s page', portal, 'a modifié'],
  ['index.html', 'is of another build', edited(/build-\w+/g, 'build-abc'), 'a modifié'],
  ['index.html', 'is cut short', edited(/<script defer.*/s, ''), 'a modifié'],
  ['index.html', 'has other code', edited('<script>', '$&;'), 'a modifié'],
  ['icon-512.png', 'is a page', portal, 'a modifié'],
  ['manifest.json', 'is a page', portal, 'a modifié'],
  ['tr/messages.ftl', 'is altered', edited('Oyun', 'oyun'), 'a modifié'],
  ['tr/guide.txt', 'is missing', missing, 'HTTP 404'],
  ['icon-512.png', 'is cut off', (response) => response.destroy(), 'La connexion a échoué'],
  ['icon-512.png', 'hangs', hang, 'a cessé de répondre'],
  ['service-worker.js', 'is missing', missing, 'HTTP 404'],
  ['service-worker.js', 'is a page', portal, 'comme un script'],
  ['service-worker.js', 'hangs', hang, 'a cessé de répondre'],
]) {
  test(`when ${file} ${mishap}, the page says so and a retry works${long(spoil === hang)}`, async ({
    app,
    page,
    folder,
    server,
    faults,
  }) => {
    host(server, folder, (name, ...rest) => name.endsWith(file) && spoil(...rest));
    await app.open();
    await expect(state(app)).toContainText(cause, { timeout: 60_000 });
    await expect(state(app)).toContainText(file);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    server.intercept = undefined;
    await retry(app).press('Enter');
    await app.untilCached();
    await expect(retry(app)).toHaveCount(0);
    faults.length = 0;
  });
}

test('a full device is named as the cause, again at each retry', async ({ app, context, page }) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(app.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 500_000 });
  await app.open();
  await expect(state(app)).toContainText(/La place manque sur cet appareil pour \S+\.\w+/);
  await retry(app).press('Enter');
  await expect(app.announcements.last()).toContainText('La place manque');
  await expect(retry(app)).toBeFocused();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

for (const [sign, give] of [
  ['an event', (page) => page.evaluate(() => dispatchEvent(new Event('online')))],
  ['no event', (page) => page.clock.fastForward(15_000)],
]) {
  test(`a connection that returns with ${sign} is used unasked`, async ({ app, page, server }) => {
    await page.clock.install();
    server.intercept = ({ url }, response) => url.endsWith('icon-512.png') && response.destroy();
    await app.open();
    await expect(state(app)).toContainText('La connexion a échoué');
    server.intercept = undefined;
    await give(page);
    await expect(state(app)).toContainText('Le jeu est prêt', { timeout: 10_000 });
  });
}

test('a slow line is waited for, however long a file takes @long', async ({
  app,
  folder,
  server,
}) => {
  let attempts = 0;
  host(server, folder, (file, response, read) => {
    if (!file.endsWith('icon-512.png')) return false;
    attempts++;
    const body = read();
    response.writeHead(200, { 'Content-Type': 'image/png' });
    for (let piece = 0; piece < 8; piece++) {
      setTimeout(
        () => response.write(body.subarray(piece * 1024, (piece + 1) * 1024)),
        piece * 5000,
      );
    }
    return setTimeout(() => response.end(body.subarray(8 * 1024)), 40_000);
  });
  await app.open();
  await expect(state(app)).toContainText('Le jeu est prêt', { timeout: 90_000 });
  expect(attempts).toBe(1);
});

test('a failed update is named, leaves the game ready offline, and can be retried', async ({
  app,
  folder,
  server,
}) => {
  await app.open();
  await app.untilCached();
  const first = buildOf(folder);
  host(
    server,
    folder,
    (file, response) =>
      file.endsWith('worker.wasm') && !file.startsWith(first) && missing(response),
  );
  const second = await publish(folder, 'second');
  await expect
    .poll(() => app.comeToFront().then(() => state(app).textContent()))
    .toMatch(new RegExp(`^Le jeu est prêt.*nouvelle version.*404 pour ${second}/worker.wasm`));
  await retry(app).press('Enter');
  await expect(app.announcements.last()).toContainText('HTTP 404');
  await app.untilCached();
  server.intercept = undefined;
  await retry(app).press('Enter');
  await expect(app.button('Nouvelle version Mettre à jour')).toBeVisible();
  await expect(state(app)).toHaveText('Le jeu est prêt : il fonctionne aussi hors ligne.');
});
