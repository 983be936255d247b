// How smooth the page is on a slow phone: `make bench-page`. The method is in docs/board.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/server.js';
import { findChromium } from '../../scripts/setup/browsers.js';
import { PHONE, THROTTLING, medianAndWorst, timeFixedWork } from './phone.js';

const { chromium } = await import('@playwright/test');

const RUNS = 5;
const FINGER_DOWN_MILLIS = 80;
const FRAME_MILLIS = 20;
// Pit A holds 20 seeds, and the computer is the next to move.
const POSITION = '20-2-2-2-2-2-3-3-3-3-3-3-0-0-S';

/** Level 6 thinks for a third of the sowing. A second worker then takes over, and never stops. */
function keepThinking(rules, start) {
  const relief = new Worker(new URL('worker.js', document.querySelector('script[src]').src));
  const think = () => relief.postMessage(`think 1 0 6 ${rules} ${start} A`);
  relief.onmessage = ({ data }) => data.startsWith('move') && think();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (this !== relief) {
      this.addEventListener('message', think, { once: true });
      window.questions = (window.questions ?? 0) + 1;
    }
    postMessage.call(this, message);
  };
}

/** Notes the gaps between the frames of the first sowing, and each tap's delay. */
function watch() {
  const seen = { pointerdown: [], click: [], gaps: [] };
  // The browser reports no event that is quicker than this.
  const quickest = 16;
  const ranks = new Map();
  for (const type of ['pointerdown', 'click']) {
    const note = ({ isTrusted, timeStamp }) =>
      isTrusted && ranks.set(type + timeStamp, seen[type].push(quickest) - 1);
    addEventListener(type, note, true);
  }
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      if (!(name in seen)) continue;
      if (!ranks.has(name + startTime)) seen.stray = name;
      seen[name][ranks.get(name + startTime)] = duration;
    }
  }).observe({ type: 'event', durationThreshold: quickest });
  let last;
  requestAnimationFrame(function frame(time) {
    const sowing = document.querySelector('.hand, .falling');
    if (last && !sowing) return (window.seen = seen);
    if (last) seen.gaps.push(time - last);
    if (sowing) last = time;
    requestAnimationFrame(frame);
  });
}

/** Plays pit A, then either skips the sowing, or watches it and plays the same move again. */
async function measure(browser, url, rules, skips) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.goto(`${url}#rules=${rules}&position=${POSITION}&opponent=6`);
  await page.locator(`[data-position="${POSITION}"]`).waitFor();
  const box = await page.locator('[data-pit="A"]').boundingBox();
  const finger = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  // A finger does not wait for the page.
  const tap = () =>
    Promise.all([
      touch('touchStart', [finger]),
      sleep(FINGER_DOWN_MILLIS).then(() => touch('touchEnd', [])),
    ]);

  await page.evaluate(`(${keepThinking})('${rules}', '${POSITION}')`);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.evaluate(watch);
  // A person looks at the board before the first tap.
  await sleep(1500);
  await tap();
  if (skips) await sleep(700).then(tap);
  // Asking the page during the sowing would disturb it.
  await sleep(skips ? 1000 : 4500);
  await page.waitForFunction(() => window.seen);
  if (!skips) {
    // The browser compiles the code during a visit's first move. The later ones are the usual case.
    await page.getByRole('button', { name: 'Undo move' }).dispatchEvent('click');
    await sleep(700).then(tap);
    await sleep(700);
  }
  const { seen, questions } = await page.evaluate(() => ({
    seen: window.seen,
    questions: window.questions,
  }));
  await page.close();
  if (!questions) throw new Error('the computer never thought');
  if (seen.click.length !== 2) throw new Error('a tap was lost');
  if (seen.stray) throw new Error(`a ${seen.stray} was timed but not heard`);
  return seen;
}

const server = await serve();
const browser = await chromium.launch({ executablePath: await findChromium() });
console.log(`Chromium ${browser.version()}, ${THROTTLING}× CPU throttling, ${RUNS} runs a game`);
const games = ['oware', 'kalah', 'mangala'].map((rules) => ({ rules, watched: [], skipped: [] }));
const fixedWork = [];
// The games take turns, so that a busy minute does not fall on one of them.
for (let run = 0; run < RUNS; run++) {
  for (const { rules, watched, skipped } of games) {
    fixedWork.push(timeFixedWork());
    watched.push(await measure(browser, server.url, rules, false));
    skipped.push(await measure(browser, server.url, rules, true));
  }
}
const table = {};
for (const { rules, watched, skipped } of games) {
  const runs = [...watched, ...skipped];
  const gaps = watched.flatMap((run) => run.gaps);
  const onTime = gaps.filter((gap) => gap <= FRAME_MILLIS).length;
  table[rules] = {
    'pit lights': medianAndWorst(runs.flatMap((run) => run.pointerdown)),
    'first move': medianAndWorst(runs.map((run) => run.click[0])),
    'later move': medianAndWorst(watched.map((run) => run.click[1])),
    skip: medianAndWorst(skipped.map((run) => run.click[1])),
    [`frames ≤ ${FRAME_MILLIS} ms`]: `${((100 * onTime) / gaps.length).toFixed(1)}% of ${gaps.length}`,
  };
}
console.log(
  `Times are in ms: median / worst. Fixed work, unthrottled: ${medianAndWorst(fixedWork)}`,
);
console.table(table);
await browser.close();
await server.stop();
