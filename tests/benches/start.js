// How soon each build can be played on a slow phone: `make bench-page`. The method is in docs/size.md.
import { join } from 'node:path';
import { withBrowser } from './bare-browser.js';
import { inTurn, serveBuilds } from './builds.js';
import { Comparison } from './comparison.js';
import { THROTTLING, medianAndWorst, timeFixedWork } from './phone.js';
import { withProfile } from './profile.js';
import { runsOr } from './runs.js';
import { becomePhone, load, onSlowLine, playMove } from './visit.js';

const RUNS = runsOr(8);
/** A start from the cache is short, so noise weighs on it most and it needs the most samples. */
const LATER_RESTARTS = 4;

const onPhone = ({ profile }, rate, use) =>
  withBrowser(profile, ({ tab }) => becomePhone(tab, rate).then(() => use(tab)));

/** The server stops after this visit, so that the others can only come from the cache. */
function firstVisit(build) {
  const visit = async (tab) => {
    const { painted, playable } = await load(tab, build.server.url);
    await playMove(tab);
    return { 'first visit, first paint': painted, 'first visit': playable };
  };
  return onPhone(build, THROTTLING, (tab) => onSlowLine(tab, visit)).finally(build.server.stop);
}

const timeStart = async (tab, { server }) => (await load(tab, server.url)).playable;

/** The browser has yet to store the code that it compiles, so this restart is counted apart. */
const secondVisit = (build) =>
  onPhone(build, THROTTLING, async (tab) => {
    const restarted = await timeStart(tab, build);
    await playMove(tab);
    return { 'cache, first restart': restarted, 'cache, reload': await timeStart(tab, build) };
  });

const laterVisit = (build) =>
  onPhone(build, THROTTLING, async (tab) => ({
    'cache, later restart': await timeStart(tab, build),
    'cache, reload': await timeStart(tab, build),
  }));

const unthrottledVisit = (build) =>
  onPhone(build, 1, async (tab) => {
    const restarted = await timeStart(tab, build);
    await playMove(tab);
    return { 'cache, restart, unthrottled': restarted };
  });

const VISITS = [
  firstVisit,
  secondVisit,
  ...Array(LATER_RESTARTS).fill(laterVisit),
  unthrottledVisit,
];

console.log(`Starting: 1.6 Mbit/s, 150 ms, ${THROTTLING}× CPU throttling, ${RUNS} runs`);
const [comparison, fixedWork] = [new Comparison(), []];
for (let run = 0; run < RUNS; run++) {
  await withProfile(async (profiles) => {
    const served = await serveBuilds({ compress: true });
    const builds = served.map((it) => ({ ...it, profile: join(profiles, it.name) }));
    for (const [rank, visit] of VISITS.entries()) {
      fixedWork.push(timeFixedWork());
      for (const build of inTurn(builds, run + rank))
        for (const [measure, time] of Object.entries(await visit(build)))
          comparison.add(measure, build, time);
    }
  });
}
console.log(`Fixed work, unthrottled, median / worst: ${medianAndWorst(fixedWork)}`);
console.log('Times are in ms, until playable. The aims are 2500 at first and 500 from the cache.');
comparison.print();
