// What Lighthouse makes of the current build: `make bench-page`.
import lighthouse from 'lighthouse';
import { serve } from '../../scripts/server.js';
import { withBrowser } from './bare-browser.js';
import { withProfile } from './profile.js';
import { runsOr } from './runs.js';

const RUNS = runsOr(5);
const LEAST_SCORES = { performance: 95, accessibility: 100, 'best-practices': 100 };

async function audit(url) {
  const onlyCategories = Object.keys(LEAST_SCORES);
  const { lhr } = await withProfile((profile) =>
    withBrowser(profile, ({ port }) => lighthouse(url, { port, onlyCategories })),
  );
  return lhr;
}

const server = await serve({ compress: true });
const reports = [];
for (let run = 0; run < RUNS; run++) reports.push(await audit(server.url));
await server.stop();
const each = (read) => reports.map((it) => Math.round(read(it))).join(', ');
console.log(`Lighthouse ${reports[0].lighthouseVersion}, with its default phone, ${RUNS} runs`);
console.table(
  Object.entries(LEAST_SCORES).map(([category, target]) => ({
    category,
    scores: each((it) => 100 * it.categories[category].score),
    target,
  })),
);
console.log(`Blocking time, in ms: ${each((it) => it.audits['total-blocking-time'].numericValue)}`);
console.log(`Its index of the processor's speed: ${each((it) => it.environment.benchmarkIndex)}`);
