// How smooth each build is on a slow phone: `make bench-page`. The method is in docs/measurements.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium } from '../../scripts/setup/browsers.js';
import { inTurn, serveBuilds } from './builds.js';
import { Comparison } from './comparison.js';
import { PHONE, THROTTLING, medianAndWorst, timeFixedWork } from './phone.js';
import { runsOr } from './runs.js';

const { chromium } = await import('@playwright/test');

const RUNS = runsOr(8);
const LATER_MOVES = 3;
const FINGER_DOWN_MILLIS = 80;
const FRAME_MILLIS = 20;
const ROUNDING_MILLIS = 8;
// Pit A sends 20 seeds on their way, and the computer is the next to move.
const POSITIONS = {
  oware: '20-2-2-2-2-2-3-3-3-3-3-3-0-0-S',
  kalah: '20-2-2-2-2-2-3-3-3-3-3-3-0-0-S',
  // One stone stays behind, so a pit of 20 would end in the store and give an extra turn.
  mangala: '21-1-2-2-2-2-3-3-3-3-3-3-0-0-S',
};

/**
 * Level 6 thinks for a third of the sowing. A second worker then takes over, and never stops.
 * That worker is given the page's own question again and again, since its form differs by build.
 */
function keepThinking() {
  const relief = new Worker(new URL('worker.js', document.querySelector('script[src]').src));
  const { postMessage } = Worker.prototype;
  const isReady = new Promise((resolve) => (relief.onmessage = resolve));
  let latest;
  const takeOver = async () => {
    Worker.prototype.postMessage = postMessage;
    await isReady;
    const think = () => relief.postMessage(latest);
    relief.onmessage = () => {
      window.hasThought = true;
      think();
    };
    think();
  };
  // The page may first tell its worker to stop. The question is its last message before a reply.
  Worker.prototype.postMessage = function (message, ...rest) {
    latest = message;
    this.addEventListener('message', takeOver, { once: true });
    postMessage.call(this, message, ...rest);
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

/** Plays pit A, then either skips the sowing, or watches it and plays the same move a few times. */
async function measure(browser, url, rules, skips) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.goto(`${url}#rules=${rules}&position=${POSITIONS[rules]}&opponent=6`);
  await page.locator(`[data-position="${POSITIONS[rules]}"]`).waitFor();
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

  await page.evaluate(keepThinking);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.evaluate(watch);
  // A person looks at the board before the first tap.
  await sleep(1500);
  await tap();
  if (skips) await sleep(700).then(tap);
  // Asking the page during the sowing would disturb it.
  await sleep(skips ? 1000 : 4500);
  await page.waitForFunction(() => window.seen);
  const laterMoves = skips ? 0 : LATER_MOVES;
  // The browser compiles the code during a visit's first move. The later ones are the usual case.
  for (let move = 0; move < laterMoves; move++) {
    await page.getByRole('button', { name: 'Undo move' }).dispatchEvent('click');
    await page.locator('[data-moves=""]').waitFor();
    await sleep(700).then(tap);
    await sleep(700);
    await page.locator('[data-moves^="A"]').waitFor();
  }
  // A run in which no worker thought would be too easy, so it times out here.
  if (!skips) await page.waitForFunction(() => window.hasThought);
  const seen = await page.evaluate(() => window.seen);
  await page.close();
  if (seen.click.length !== 1 + (skips ? 1 : laterMoves)) throw new Error('a tap was lost');
  if (seen.stray) throw new Error(`a ${seen.stray} was timed but not heard`);
  return seen;
}

/** Gives the delays that a page has seen, for each kind of tap. */
const delaysOf = ({ pointerdown, click: [first, ...others] }, skips) => ({
  'pit lights': pointerdown,
  'first move': [first],
  [skips ? 'skip' : 'later move']: others,
});

const smoothPercent = ({ gaps }) =>
  (100 * gaps.filter((gap) => gap <= FRAME_MILLIS).length) / gaps.length;

const builds = await serveBuilds();
const browser = await chromium.launch({ executablePath: await findChromium() });
console.log(`Chromium ${browser.version()}, ${THROTTLING}× CPU throttling, ${RUNS} runs a game`);
const [byGame, together] = [new Comparison(ROUNDING_MILLIS), new Comparison(ROUNDING_MILLIS)];
const [frames, fixedWork] = [new Comparison(), []];
// The games take turns, so that a busy minute does not fall on one of them.
for (let run = 0; run < RUNS; run++) {
  for (const rules of Object.keys(POSITIONS)) {
    fixedWork.push(timeFixedWork());
    for (const [rank, skips] of [false, true].entries()) {
      for (const build of inTurn(builds, run + rank)) {
        const seen = await measure(browser, build.server.url, rules, skips);
        if (!skips)
          frames.add(`${rules}, % of frames ≤ ${FRAME_MILLIS} ms`, build, smoothPercent(seen));
        for (const [name, samples] of Object.entries(delaysOf(seen, skips))) {
          byGame.add(`${rules}, ${name}`, build, ...samples);
          together.add(`all games, ${name}`, build, ...samples);
        }
      }
    }
  }
}
console.log(`Fixed work, unthrottled, median / worst: ${medianAndWorst(fixedWork)}`);
console.log('Times are in ms, from a tap to its first frame.');
byGame.print();
together.print();
frames.print();
await browser.close();
for (const { server } of builds) await server.stop();
