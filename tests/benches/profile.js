// A browser profile that has seen nothing yet.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function withProfile(use) {
  const profile = mkdtempSync(join(tmpdir(), 'awale-bench-'));
  return use(profile).finally(() => rmSync(profile, { recursive: true, maxRetries: 5 }));
}
