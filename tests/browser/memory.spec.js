import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf } from '../../scripts/build/seal.js';
import { DIST } from '../../scripts/server.js';
import {
  exposeWasmMemory,
  startWorker,
  think,
  untilAtRest,
  watchStints,
} from '../support/worker.js';
import { MIDDLE_GAME, expect, test } from './fixtures.js';

test.use({
  serviceWorkers: 'block',
  // Without it, the browser tells its memory only at its next collection.
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [...launchOptions.args, '--enable-blink-features=ForceEagerMeasureMemory'],
      }),
    { scope: 'worker' },
  ],
});

function serveMeasurably({ url }, response) {
  // Only an isolated page may measure itself.
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  const script = url.match(/\/((page|worker)\.js)$/)?.[1];
  if (!script) return false;
  response.writeHead(200, { 'Content-Type': 'text/javascript' });
  return response.end(`(${exposeWasmMemory})();${readFileSync(join(DIST, buildOf(DIST), script))}`);
}

/** Plays whole games in the page itself, as fast as it goes. */
async function playGames(count) {
  const tick = () =>
    new Promise((resolve) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
  for (let turn = 0; count > 0; turn++) {
    const pits = document.querySelectorAll('[data-pit]:not([aria-disabled])');
    if (document.querySelector('.status.result')) {
      const board = document.querySelector('[data-moves]');
      const { moves } = board.dataset;
      document.querySelector('.next-steps button').click();
      // The rematch begins once the focus has moved.
      while (board.dataset.moves === moves) await new Promise((resolve) => setTimeout(resolve));
      count--;
    } else if (pits.length) {
      pits[turn % pits.length].click();
    }
    await (pits.length ? tick() : new Promise((resolve) => setTimeout(resolve)));
  }
}

test('memory is flat over 100 games, and page and worker stay under 100 MB @long', async ({
  app,
  page,
  server,
}) => {
  test.setTimeout(600_000);
  server.intercept = serveMeasurably;
  // Pauses that are there for people are cut short.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (act, millis, ...rest) =>
      setTimeout(act, millis < 1000 ? 0 : millis, ...rest);
  });
  const devtools = await page.context().newCDPSession(page);
  const measure = async () => {
    await expect(page.getByRole('log')).toBeEmpty();
    // A closure of the wasm's is freed only by a finalizer, so one collection does not find all the garbage.
    const readings = [];
    for (let round = 0; round < 5; round++) {
      await devtools.send('HeapProfiler.collectGarbage');
      readings.push(await page.evaluate(() => performance.measureUserAgentSpecificMemory()));
    }
    // What the process shares swings from one reading to the next, so the median stands.
    const { bytes, breakdown } = readings.toSorted((one, other) => one.bytes - other.bytes)[2];
    const scopes = breakdown.flatMap((it) => it.attribution.map(({ scope }) => scope));
    expect(scopes).toEqual(expect.arrayContaining(['Window', 'DedicatedWorkerGlobalScope']));
    const wasmOf = (scope) => scope.evaluate(() => self.memory.buffer.byteLength);
    const [pageWasm, workerWasm] = await Promise.all([page, ...page.workers()].map(wasmOf));
    return { bytes, pageWasm, workerWasm, ...(await devtools.send('Memory.getDOMCounters')) };
  };
  const playEach = async (count) => {
    for (const rules of ['oware', 'kalah', 'mangala', 'kalah']) {
      await app.open(`#rules=${rules}&opponent=2`);
      await page.evaluate(playGames, count);
    }
    // The strongest level takes the most memory, once it has built its table.
    await app.open('#opponent=6');
    const [worker] = page.workers();
    await watchStints(worker);
    await app.playATurn();
    await untilAtRest(worker);
  };

  // The first games compile the code, and fill the tests' copy of the log.
  await playEach(3);
  const before = await measure();
  await playEach(25);
  const after = await measure();
  console.log('Before and after 100 games:', JSON.stringify([before, after]));
  const tally = JSON.parse(await app.stored()).recent_tally;
  expect(tally.reduce((sum, it) => sum + it.wins + it.losses + it.draws, 0)).toBe(112);
  expect(after.bytes + after.pageWasm + after.workerWasm).toBeLessThan(100e6);
  for (const part of ['bytes', 'pageWasm', 'workerWasm']) {
    expect(after[part] - before[part], part).toBeLessThan(300_000);
  }
  expect(after.nodes - before.nodes).toBeLessThan(50);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(10);
});

test('the worker stays under 64 MB with level 6 in one game after another @long', async ({
  app,
  page,
  server,
}) => {
  server.intercept = serveMeasurably;
  const started = page.waitForEvent('worker');
  await app.open();
  const worker = await started;
  await watchStints(worker);
  for (const rules of ['kalah', 'mangala', 'oware']) {
    await app.open(`#rules=${rules}&opponent=6`);
    await app.play('A');
    await app.expectMoves(/^A[a-f]/);
    await page.locator('[data-pit]:not([aria-disabled])').first().waitFor();
    await untilAtRest(worker);
  }
  expect(await worker.evaluate(() => self.memory.buffer.byteLength)).toBeLessThan(64e6);
});

test('so it does in an analysis, which also keeps proofs @long', async ({ app, page, server }) => {
  server.intercept = serveMeasurably;
  await Promise.all([page.waitForEvent('worker'), app.open()]);
  const worker = await startWorker(page);
  await watchStints(worker);
  for (const rules of ['kalah', 'oware']) {
    const question = think({ topic: { analysis: { millis: 8000 } }, rules, start: MIDDLE_GAME });
    const reply = await page.evaluate((it) => window.ask(it), question);
    expect(reply).toHaveProperty('answer.answer.analysis');
    await untilAtRest(worker);
  }
  const bytes = await worker.evaluate(() => self.memory.buffer.byteLength);
  console.log('The worker after analyses:', bytes);
  expect(bytes).toBeLessThan(64e6);
});
