import { OPENING, expect, test } from './fixtures.js';

// Routes do not see what a service worker answers.
test.use({ serviceWorkers: 'block' });

/** Holds back the worker's moves until the test lets them through, as if it were still thinking. */
async function holdReplies(page) {
  await page.addInitScript(() => {
    window.held = [];
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener('message', (event) => {
          if (!event.isTrusted || !event.data.Move) return;
          event.stopImmediatePropagation();
          window.held.push(() =>
            this.dispatchEvent(new MessageEvent('message', { data: event.data })),
          );
        });
      }
    };
  });
  return {
    arrived: (count) => page.waitForFunction((count) => window.held.length === count, count),
    deliver: (index) => page.evaluate((index) => window.held[index](), index),
  };
}

for (const level of '123456') {
  test(`level ${level} answers`, async ({ app }) => {
    await app.open(`#opponent=${level}`);
    await app.play('A');
    await app.expectMoves(/^A[a-f]$/);
  });
}

test('a late reply is dropped after undo, and the next one is played', async ({ app, page }) => {
  const replies = await holdReplies(page);
  await app.open();
  await app.play('A');
  await replies.arrived(1);
  await app.button('Annuler').click();
  await app.play('B');
  await replies.arrived(2);
  await replies.deliver(0);
  await app.expectMoves('B');
  await replies.deliver(1);
  await app.expectMoves(/^B[a-f]$/);
});

const interruptions = {
  'a new game': (app) => app.button('Nouvelle partie').click(),
  'a change of rules': (app) => app.page.getByRole('radio', { name: 'Kalah' }).check(),
};
for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`a late reply is dropped after ${name}`, async ({ app, page }) => {
    const replies = await holdReplies(page);
    await app.open();
    await app.play('A');
    await replies.arrived(1);
    await interrupt(app);
    await replies.deliver(0);
    await expect(app.board).toHaveAttribute('data-position', OPENING.replace('S', 'N'));
  });
}

const breakdowns = {
  'its script is missing': ['**/worker-boot.js', { status: 404 }],
  'its wasm is an HTML page': ['**/worker_bg.wasm', { contentType: 'text/html', body: '<p>' }],
  'it never answers': ['**/worker-boot.js', { contentType: 'text/javascript', body: '' }],
};
for (const [cause, [pattern, response]] of Object.entries(breakdowns)) {
  test(`when ${cause}, the page says so and a retry works`, async ({ app, context, faults }) => {
    await context.route(pattern, (route) => route.fulfill(response));
    await app.open();
    await app.play('A');
    await expect(app.notice).toContainText('L’ordinateur n’a pas pu jouer', { timeout: 60_000 });
    await context.unroute(pattern);
    await app.button('Réessayer').click();
    await app.expectMoves(/^A[a-f]$/);
    await expect(app.notice).toHaveCount(0);
    faults.length = 0;
  });
}

test('if the page’s own wasm fails to load, the page is not blank', async ({ page, server }) => {
  await page.route('**/page-*.wasm', (route) => route.abort());
  await page.goto(server.url);
  await expect(page.getByRole('alert')).toContainText('Recharger la page');
});
