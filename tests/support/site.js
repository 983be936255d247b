// Copies of the built app, and new builds made from them.
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildOf, seal } from '../../scripts/build/seal.js';
import { DIST } from '../../scripts/server.js';

export function copySite(folder) {
  cpSync(DIST, folder, { recursive: true });
  return folder;
}

/** Replaces a site's build with one whose page and worker both know its `edition`. Returns its name. */
export function publish(site, edition) {
  for (const script of ['page.js', 'worker.js']) {
    appendFileSync(join(site, buildOf(site), script), `self.edition = '${edition}';`);
  }
  return seal(site);
}
