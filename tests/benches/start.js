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
const AUDITS = 3;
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
  // It is drawn in the same frame as the pits.
  Element.prototype.setAttribute = function (name, value) {
    if (value === 'headline') setAttribute.call(this, 'elementtiming', 'playable');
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

async function visit(context, url) {
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: 'commit' });
  // Asking the page while it starts would slow it.
  await sleep(3000);
  await page.waitForFunction(() => window.times);
  await page.getByText('Ready offline').waitFor();
  await page.locator('[data-pit]:not([aria-disabled])').first().tap();
  await page.locator('[data-moves]:not([data-moves=""])').waitFor();
  return page.evaluate(() => window.times);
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

const visits = {
  'first visit': { limit: 2500, runs: [] },
  'from the cache': { limit: 500, runs: [] },
};
const fixedWork = [];
for (let run = 0; run < RUNS; run++) {
  fixedWork.push(timeFixedWork());
  await withProfile(async (profile) => {
    const server = await serve({ compress: true });
    for (const { runs } of Object.values(visits)) {
      runs.push(await withBrowser(profile, (context) => visit(context, server.url)));
      await server.stop();
    }
  });
}
const times = (runs, name) => runs.map((run) => Math.round(run[name]));
console.log(`Starting: 1.6 Mbit/s, 150 ms, ${THROTTLING}× CPU throttling, ${RUNS} runs`);
console.log(
  `Times are in ms: median / worst. Fixed work, unthrottled: ${medianAndWorst(fixedWork)}`,
);
console.table(
  Object.entries(visits).map(([visit, { limit, runs }]) => ({
    visit,
    'first paint': medianAndWorst(times(runs, 'painted')),
    playable: medianAndWorst(times(runs, 'playable')),
    target: limit,
    'runs within it': times(runs, 'playable').filter((time) => time <= limit).length,
  })),
);

const server = await serve({ compress: true });
const reports = [];
for (let run = 0; run < AUDITS; run++) reports.push(await audit(server.url));
await server.stop();
console.log(`Lighthouse ${reports[0].lighthouseVersion}, with its default phone, ${AUDITS} runs`);
console.table(
  Object.entries(LEAST_SCORES).map(([category, target]) => ({
    category,
    scores: reports.map((it) => Math.round(100 * it.categories[category].score)).join(', '),
    target,
  })),
);
for (const { audits, categories } of reports) {
  const counted = Object.values(categories).flatMap((it) =>
    it.auditRefs.filter(({ weight }) => weight),
  );
  for (const { id } of counted.filter(
    ({ id }) => audits[id].score !== null && audits[id].score < 0.95,
  )) {
    console.log(`Points lost: ${audits[id].title} ${audits[id].displayValue ?? ''}`);
  }
}
