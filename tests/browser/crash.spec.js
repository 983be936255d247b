// The whole browser is killed, and started again on the same profile.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { LEAN_CHROMIUM, findChromium } from '../../scripts/setup/browsers.js';
import { App, LAST_PLY, expect, test } from './fixtures.js';

const FLAGS = [
  ...['--headless', '--accept-lang=fr', '--no-first-run', '--force-prefers-reduced-motion'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  ...['--remote-debugging-port=0', LEAN_CHROMIUM],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Playwright would close the browser gently, so it is started by hand, in a process group of its own. */
async function untilKilled(profile, url, use) {
  const flags = [...FLAGS, `--user-data-dir=${profile}`, 'about:blank'];
  const options = { detached: true, stdio: ['ignore', 'ignore', 'pipe'] };
  const child = spawn(await findChromium(), flags, options);
  const exit = once(child, 'exit');
  try {
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    await expect.poll(() => log, { timeout: 30_000 }).toMatch(/ws:\S+\s/);
    const browser = await chromium.connectOverCDP(log.match(/ws:\S+/)[0]);
    await use(new App(await browser.contexts()[0].newPage(), url));
    await sleep(1000);
  } finally {
    process.kill(-child.pid, 'SIGKILL');
    await exit;
  }
}

test('moves, a finished game and its result survive a kill one second later', async ({
  server,
}, info) => {
  const profile = info.outputPath('profile');
  await untilKilled(profile, server.url, async (app) => {
    await app.open(`#position=${LAST_PLY}`);
    await app.play('F');
    await app.open('#opponent=friend');
    await app.play('FfBeBcDaAb');
  });
  await untilKilled(profile, server.url, async (app) => {
    await app.open();
    await app.expectMoves('FfBeBcDaAb');
    await app.page.goto(`${server.url}#/games`);
    await expect(app.page.locator('.games li')).toHaveCount(2);
    await expect(app.page.locator('.results dd')).toContainText('1 victoire');
  });
});
