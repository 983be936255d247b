// How soon the page can be played on a slow phone: `make bench-page`. The method is in docs/size.md.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lighthouse from 'lighthouse';
import { serve } from '../../scripts/server.js';
import { LEAN_CHROMIUM, findChromium } from '../../scripts/setup/browsers.js';
import { PHONE, THROTTLING, medianAndWorst, timeFixedWork } from './phone.js';

const { chromium } = await import('@playwright/test');

const RUNS = 7;
const AUDITS = 5;
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const LEAST_SCORES = { performance: 95, accessibility: 100, 'best-practices': 100 };

/** The browser says when the frame that first holds a playable pit has reached the screen. */
function watch() {
  const { setAttribute } = Element.prototype;
  // The scores are part of the board, and are seen no sooner than its pits.
  Element.prototype.setAttribute = function (name, value) {
    if (value === 'score') setAttribute.call(this, 'elementtiming', 'playable');
    setAttribute.call(this, name, value);
  };
  new PerformanceObserver((list) => {
    const painted = performance.getEntriesByName('first-contentful-paint')[0]?.startTime;
    window.times = { painted, playable: list.getEntries()[0].renderTime };
  }).observe({ type: 'element' });
}

/** Each use starts the browser anew, so that nothing is warm but what is on disk. */
async function withBrowser(profile, use) {
  const options = {
    ...PHONE,
    executablePath: await findChromium(),
    args: [LEAN_CHROMIUM, '--remote-debugging-port=0'],
  };
  const context = await chromium.launchPersistentContext(profile, options);
  // It has chores of its own at first, which no throttling would account for.
  await sleep(2000);
  return use(context).finally(() => context.close());
}

async function withProfile(use) {
  const profile = mkdtempSync(join(tmpdir(), 'awale-bench-'));
  return use(profile).finally(() => rmSync(profile, { recursive: true }));
}

/** Returns a function that loads the page, plays a move, and gives the page's times. */
async function throttled(context, rate) {
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.addInitScript(watch);
  return async (url) => {
    await page.goto(url, { waitUntil: 'commit' });
    // Asking the page while it starts would slow it.
    await sleep(3000);
    await page.locator('header').getByText('Ready offline').waitFor();
    await page.locator('[data-pit]:not([aria-disabled])').first().tap();
    await page.locator('[data-moves]:not([data-moves=""])').waitFor();
    await page.waitForFunction(() => window.times);
    return page.evaluate(() => window.times);
  };
}

/** One person's visits. The server is stopped after the first. */
async function visits(profile) {
  const server = await serve({ compress: true });
  const [first, reloaded] = await withBrowser(profile, async (context) => {
    const visit = await throttled(context, THROTTLING);
    return [await visit(server.url), await server.stop().then(() => visit(server.url))];
  });
  const restart = (rate) =>
    withBrowser(profile, async (context) => (await throttled(context, rate))(server.url));
  return {
    'first visit': first,
    'from the cache, reloaded': reloaded,
    'from the cache, browser restarted': await restart(THROTTLING),
    'the same, processor unthrottled': await restart(1),
  };
}

async function audit(url) {
  const { lhr } = await withProfile((profile) =>
    withBrowser(profile, () => {
      const port = parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'));
      return lighthouse(url, { port, onlyCategories: Object.keys(LEAST_SCORES) });
    }),
  );
  return lhr;
}

const [runs, fixedWork] = [[], []];
for (let run = 0; run < RUNS; run++) {
  fixedWork.push(timeFixedWork());
  runs.push(await withProfile(visits));
}
const times = (visit, name) => runs.map((run) => Math.round(run[visit][name]));
console.log(`Starting: 1.6 Mbit/s, 150 ms, ${THROTTLING}× CPU throttling, ${RUNS} runs`);
console.log(
  `Times are in ms: median / worst. Fixed work, unthrottled: ${medianAndWorst(fixedWork)}`,
);
console.table(
  Object.keys(runs[0]).map((visit, rank) => ({
    visit,
    'first paint': medianAndWorst(times(visit, 'painted')),
    playable: medianAndWorst(times(visit, 'playable')),
    target: rank === 0 ? 2500 : 500,
  })),
);

const server = await serve({ compress: true });
const reports = [];
for (let run = 0; run < AUDITS; run++) reports.push(await audit(server.url));
await server.stop();
const each = (read) => reports.map((it) => Math.round(read(it))).join(', ');
console.log(`Lighthouse ${reports[0].lighthouseVersion}, with its default phone, ${AUDITS} runs`);
console.table(
  Object.entries(LEAST_SCORES).map(([category, target]) => ({
    category,
    scores: each((it) => 100 * it.categories[category].score),
    target,
  })),
);
console.log(`Blocking time, in ms: ${each((it) => it.audits['total-blocking-time'].numericValue)}`);
console.log(`Its index of the processor's speed: ${each((it) => it.environment.benchmarkIndex)}`);
