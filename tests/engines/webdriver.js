// The stock Firefox and WebKit, over WebDriver. Playwright drives only its own patched builds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { findFirefox } from '../../scripts/setup/browsers.js';

export const ENGINES = {
  Firefox: {
    command: (port) => ['geckodriver', '--port', port, '--websocket-port', '0'],
    capabilities: () => ({ 'moz:firefoxOptions': { binary: findFirefox(), args: ['-headless'] } }),
  },
  WebKit: {
    command: (port) => ['xvfb-run', '-a', 'WebKitWebDriver', `--port=${port}`],
    capabilities: () => ({}),
    // With no GPU, WebKit would paint through Mesa's software driver, which crashes now and then.
    env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** Gives `use` a browser, and ends it and its driver afterwards. */
export async function withBrowser({ command, capabilities, env }, use) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // In a process group of its own, which takes in the browser and the display.
  const driver = spawn(program, args, {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
    const started = await send('POST', '/session', {
      capabilities: { alwaysMatch: capabilities() },
    });
    const session = `/session/${started.sessionId}`;
    const post = (path, body = {}) => send('POST', session + path, body);
    await use({
      version: started.capabilities.browserVersion,
      post,
      open: (url) => post('/url', { url }),
      evaluate: (script, ...args) =>
        post('/execute/sync', { script: `return (${script})(...arguments)`, args }),
      click: async (selector) => {
        const [element] = Object.values(
          await post('/element', { using: 'css selector', value: selector }),
        );
        await post(`/element/${element}/click`);
      },
    });
    await send('DELETE', session);
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
