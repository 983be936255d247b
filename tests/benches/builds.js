// The two builds that the page's benchmarks compare, and the order in which they are measured.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildAt } from '../../scripts/baseline.js';
import { DIST, serve } from '../../scripts/server.js';

const LAST_RELEASE = 'a3d226e';
const { BASELINE, BASELINE_DIST } = process.env;

const BUILDS = [
  {
    name: 'baseline',
    folder: BASELINE_DIST ? resolve(BASELINE_DIST) : buildAt(BASELINE || LAST_RELEASE),
  },
  { name: 'current', folder: DIST },
];
for (const { folder } of BUILDS)
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`${folder} holds no build`);
console.log(`The baseline is ${BUILDS[0].folder}`);

/** Successive turns give A B, B A, A B…, so that a machine's drift falls on both builds alike. */
export const inTurn = (builds, turn) => (turn % 2 ? builds.toReversed() : builds);

/** Gives the builds, each with a server of its own. */
export const serveBuilds = (options) =>
  Promise.all(
    BUILDS.map(async (it) => ({ ...it, server: await serve({ ...options, folder: it.folder }) })),
  );
