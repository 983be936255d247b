// How soon the page can be played on a slow phone: `make bench-page`. The method is in docs/size.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lighthouse from 'lighthouse';
import { serve } from '../../scripts/server.js';
import { withBrowser } from './bare-browser.js';
import { THROTTLING, medianAndWorst, timeFixedWork } from './phone.js';
import { becomePhone, load, onSlowLine, playMove } from './visit.js';

const RUNS = 9;
const AUDITS = 5;
const LEAST_SCORES = { performance: 95, accessibility: 100, 'best-practices': 100 };

async function withProfile(use) {
  const profile = mkdtempSync(join(tmpdir(), 'awale-bench-'));
  return use(profile).finally(() => rmSync(profile, { recursive: true }));
}

/** One person's visits. The server is stopped after the first. */
async function visits(profile) {
  const server = await serve({ compress: true });
  const visit = async (tab) => {
    const times = await load(tab, server.url);
    await playMove(tab);
    return times;
  };
  const onPhone = (rate, use) =>
    withBrowser(profile, ({ tab }) => becomePhone(tab, rate).then(() => use(tab)));
  const first = await onPhone(THROTTLING, (tab) => onSlowLine(tab, visit).finally(server.stop));
  const [second, third] = await onPhone(THROTTLING, async (tab) => [
    await visit(tab),
    await visit(tab),
  ]);
  return {
    'first visit': first,
    'second, browser restarted': second,
    'third, reloaded': third,
    'fourth, restarted': await onPhone(THROTTLING, visit),
    'fifth, restarted and unthrottled': await onPhone(1, visit),
  };
}

async function audit(url) {
  const onlyCategories = Object.keys(LEAST_SCORES);
  const { lhr } = await withProfile((profile) =>
    withBrowser(profile, ({ port }) => lighthouse(url, { port, onlyCategories })),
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
