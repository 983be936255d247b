import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isAtWork, startWorker, think, untilAtRest, watchStints } from '../support/worker.js';
import { GAMES, MIDDLE_GAME, OPENING, expect, test } from './fixtures.js';

test.use({ serviceWorkers: 'block' });

/** `make test-page` builds it. */
const COMMAND = fileURLToPath(new URL('../../target/debug/awale', import.meta.url));

function nativeMove(rules, level, seed, moves) {
  // The command adds 1 to its seed for each move, as the page does.
  const args = ['uci', '--rules', rules, '--level', level, '--seed', `${seed - 1}`];
  const input = `position startpos moves ${moves}\ngo\n`;
  return execFileSync(COMMAND, args, { input, encoding: 'utf8' }).match(/bestmove (\w+)/)[1];
}

const ask = (page, request) => page.evaluate((it) => window.ask(it), request);

/** Headless Chromium never hides a page. */
function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}

async function openWatched(app, page, link) {
  const started = page.waitForEvent('worker');
  await app.open(link);
  const worker = await started;
  await watchStints(worker);
  return worker;
}

test('the worker plays the moves of the native engine, and counts the same nodes', async ({
  app,
  page,
}) => {
  await openWatched(app, page, '');
  await startWorker(page);
  for (const rules of GAMES) {
    let moves = '';
    for (let seed = 1; seed <= 20; seed++) {
      const level = `${1 + (seed % 5)}`;
      const pit = nativeMove(rules, level, seed, moves);
      const question = think({ level: Number(level), rules, start: OPENING, moves, seed });
      const reply = { answer: { id: seed, answer: { move: pit } } };
      expect(await ask(page, question), JSON.stringify(question)).toEqual(reply);
      moves += pit;
    }
  }
  const signature = readFileSync(new URL('../engine/signature.txt', import.meta.url), 'utf8');
  expect(await ask(page, 'bench')).toEqual({ bench: { nodes: Number(signature) } });
});

test('level 6 builds its table after its move, and a low level builds none', async ({
  app,
  page,
}) => {
  const worker = await openWatched(app, page, '#opponent=5');
  await app.playATurn();
  expect(await isAtWork(worker)).toBe(false);
  await worker.evaluate(() => {
    const { postMessage } = self;
    // The stint that gives the move is over when this runs.
    self.postMessage = (message) => {
      queueMicrotask(() => (self.workedOn = self.stints.size > 0));
      postMessage(message);
    };
  });
  await app.open('#opponent=6');
  await app.playATurn();
  expect(await worker.evaluate(() => self.workedOn)).toBe(true);
});

test('nothing computes while the page is hidden, and the move comes on its return', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => (window.setInterval = (tick) => ((window.tick = tick), 0)));
  const worker = await openWatched(app, page, `#position=${MIDDLE_GAME}&opponent=6`);
  // Its clock starts again at each stint, so its time is never up.
  await worker.evaluate(() => {
    let time = 0;
    performance.now = () => (time += 10);
    const { setTimeout } = self;
    self.setTimeout = (...timer) => ((time = 0), setTimeout(...timer));
  });
  await app.play('A');
  await expect.poll(() => isAtWork(worker)).toBe(true);
  await setHidden(page, true);
  await untilAtRest(worker);
  await page.evaluate(() => Array.from({ length: 30 }, window.tick));
  await app.expectMoves('A');
  await expect(app.notice).toHaveCount(0);
  await worker.evaluate(() => delete performance.now);
  await setHidden(page, false);
  await app.expectMoves(/^A[a-f]$/);
});

test('a question that comes up in a hidden page is not put', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.posted = [];
    Worker.prototype.postMessage = function (message) {
      window.posted.push(message.think ? 'think' : message);
      postMessage.call(this, message);
    };
  });
  await app.stopTime();
  await app.open();
  await setHidden(page, true);
  await app.play('A');
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.posted)).not.toContain('think');
  await setHidden(page, false);
  await app.expectMoves(/^A[a-f]$/);
});
