// How smooth the page is on a slow phone: `make bench-page`. The method is in docs/board.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/server.js';
import { findChromium } from '../../scripts/setup/chromium.js';

const { chromium } = await import('@playwright/test');

const THROTTLING = 4;
const RUNS = 5;
const TAP_MILLIS = 100;
const FINGER_DOWN_MILLIS = 80;
const FRAME_MILLIS = 20;
const FRAME_SHARE = 0.95;
const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  serviceWorkers: 'block',
};
// Pit A holds 20 seeds, and the computer is the next to move.
const POSITION = '20-2-2-2-2-2-3-3-3-3-3-3-0-0-S';

/** Level 6 thinks for a third of the sowing. A second worker then takes over, and never stops. */
function keepThinking(rules, start) {
  const relief = new Worker('worker-boot.js');
  const think = () =>
    relief.postMessage({ Think: { id: 1, seed: 0, level: 6, rules, start, moves: 'A' } });
  relief.onmessage = ({ data }) => data.Move && think();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (this !== relief) {
      this.addEventListener('message', think, { once: true });
      window.questions = (window.questions ?? 0) + 1;
    }
    postMessage.call(this, message);
  };
}

/** Resolves, once the sowing is over, with the tap's delay and the gaps between frames. */
function watchSowing() {
  let reported = 0;
  new PerformanceObserver((list) => {
    const taps = list.getEntries().filter((entry) => entry.interactionId);
    reported = Math.max(reported, ...taps.map((entry) => entry.duration));
  }).observe({ type: 'event', durationThreshold: 16 });

  return new Promise((resolve) => {
    addEventListener('pointerup', (release) => {
      const times = [];
      requestAnimationFrame(function frame(time) {
        if (document.querySelector('.hand, .falling')) {
          times.push(time);
        } else if (times.length > 0) {
          const gaps = times.slice(1).map((later, index) => later - times[index]);
          // The browser times the tap to the next paint, whether or not the seeds rose in that one.
          return resolve({ tap: Math.max(reported, times[0] - release.timeStamp), gaps });
        }
        requestAnimationFrame(frame);
      });
    });
  });
}

async function measure(browser, url, rules) {
  const page = await browser.newPage(PHONE);
  await page.goto(`${url}#rules=${rules}&position=${POSITION}&opponent=6`);
  await page.locator(`[data-position="${POSITION}"]`).waitFor();
  const box = await page.locator('[data-pit="A"]').boundingBox();
  await page.evaluate(`(${keepThinking})('${rules}', '${POSITION}')`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  // A person looks at the board before the first tap.
  const watching = page.evaluate(watchSowing);
  await sleep(1500);
  const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const touch = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  // A finger does not wait for the page.
  await Promise.all([
    touch('touchStart', [finger]),
    sleep(FINGER_DOWN_MILLIS).then(() => touch('touchEnd', [])),
  ]);
  const result = await watching;
  if (!(await page.evaluate(() => window.questions))) throw new Error('the computer never thought');
  await page.close();
  return result;
}

const server = await serve();
const browser = await chromium.launch({ executablePath: await findChromium() });
console.log(`Chromium ${browser.version()}, ${THROTTLING}× CPU throttling, ${RUNS} runs a game`);
const table = {};
for (const rules of ['oware', 'kalah', 'mangala']) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(browser, server.url, rules));
  const taps = runs.map(({ tap }) => Math.round(tap)).sort((a, b) => a - b);
  const gaps = runs.flatMap((run) => run.gaps);
  const share = gaps.filter((gap) => gap <= FRAME_MILLIS).length / gaps.length;
  const met = taps.at(-1) <= TAP_MILLIS && share >= FRAME_SHARE;
  table[rules] = {
    'median tap (ms)': taps[Math.floor(RUNS / 2)],
    'worst tap (ms)': taps.at(-1),
    frames: gaps.length,
    [`within ${FRAME_MILLIS} ms (%)`]: Math.round(1000 * share) / 10,
    'worst frame (ms)': Math.round(Math.max(...gaps)),
    'targets met': met,
  };
  if (!met) process.exitCode = 1;
}
console.table(table);
await browser.close();
await server.stop();
