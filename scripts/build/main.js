// Trunk's last step: turns what it has gathered into the app that ships.
import { spawnSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.js';
import { finishHtml } from './html.js';
import { UNSEALED, seal } from './seal.js';

const folder = process.env.TRUNK_STAGING_DIR;
if (!folder) throw new Error('Trunk runs this script: use `make dist`.');

await bundle(folder, join(folder, UNSEALED));
renameSync(join(folder, 'guide'), join(folder, UNSEALED, 'guide'));
await finishHtml(join(folder, 'index.html'));
await seal(folder);
const weighing = spawnSync('node', ['scripts/build/budget.js', folder], { stdio: 'inherit' });
process.exitCode = weighing.status ?? 1;
