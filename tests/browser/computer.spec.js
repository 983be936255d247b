import { think } from '../support/worker.js';
import { MIDDLE_GAME, OPENING, expect, test } from './fixtures.js';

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
          if (!event.isTrusted || !event.data.answer?.answer.move) return;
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
  await app.button('Annuler le coup').click();
  await app.play('B');
  await replies.arrived(2);
  await replies.deliver(0);
  await app.expectMoves('B');
  await replies.deliver(1);
  await app.expectMoves(/^B[a-f]$/);
});

const interruptions = {
  'a new game': (app) => app.newGame(),
  'a change of rules': (app) => app.newGame({ game: 'kalah' }),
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

const script = { contentType: 'text/javascript', body: '' };
const breakdowns = {
  'its script is missing': ['**/worker.js*', { status: 404 }, 0],
  'its wasm is an HTML page': ['**/worker.wasm*', { contentType: 'text/html', body: '<p>' }, 0],
  'it never answers': ['**/worker.js*', script, 15],
};
for (const [cause, [pattern, response, seconds]] of Object.entries(breakdowns)) {
  test(`when ${cause}, the page says so and a retry works`, async ({
    app,
    context,
    page,
    faults,
  }) => {
    // The watchdog ticks only when the test says so: the other failures must be seen without it.
    await page.addInitScript(() => (window.setInterval = (tick) => ((window.tick = tick), 0)));
    await context.route(pattern, (route) => route.fulfill(response));
    await app.open();
    await app.play('A');
    for (let second = 0; second < seconds; second++) await page.evaluate(() => window.tick());
    await expect(app.notice).toContainText('L’ordinateur n’a pas pu jouer');
    await context.unroute(pattern);
    await app.button('Réessayer').click();
    await app.expectMoves(/^A[a-f]$/);
    await expect(app.notice).toHaveCount(0);
    faults.length = 0;
  });
}

// A route would turn off the HTTP cache, in which Chromium holds a request behind a like one.
for (const file of ['worker.js', 'worker.wasm']) {
  test(`a retry gets past a download of ${file} that hangs`, async ({ app, page, server }) => {
    await page.addInitScript(() => (window.setInterval = (tick) => ((window.tick = tick), 0)));
    const hanging = new Set();
    // The first two addresses under which the file is asked for are never answered.
    server.intercept = ({ url }) =>
      url.includes(`/${file}`) && (hanging.size < 2 ? hanging.add(url) : hanging.has(url));
    await app.open();
    await app.play('A');
    for (const tries of [1, 2]) {
      await expect.poll(() => hanging.size).toBe(tries);
      await page.evaluate(() => Array.from({ length: 15 }, window.tick));
      await app.button('Réessayer').click();
    }
    await app.expectMoves(/^A[a-f]$/);
  });
}

test('a worker that is told to stop never answers', async ({ app, page }) => {
  await app.open();
  const heard = await page.evaluate(
    async (think) => {
      const reply = (worker) =>
        new Promise((resolve) => (worker.onmessage = (event) => resolve(event.data)));
      const script = new URL('worker.js', document.querySelector('script[src]').src);
      const [stopped, witness] = [new Worker(script), new Worker(script)];
      await Promise.all([reply(stopped), reply(witness)]);
      const heard = [];
      reply(stopped).then(() => heard.push('stopped'));
      stopped.postMessage(think);
      stopped.postMessage('stop');
      // Twice the same question, to leave the stopped one time to spare.
      for (let turn = 0; turn < 2; turn++) {
        witness.postMessage(think);
        heard.push(...Object.keys((await reply(witness)).answer.answer));
      }
      return heard;
    },
    think({ level: 6, rules: 'oware', start: MIDDLE_GAME }),
  );
  expect(heard).toEqual(['move', 'move']);
});
