import { test as plainTest, expect } from '@playwright/test';
import { serve } from '../../scripts/server.js';

export { expect };
export const OPENING = '4-4-4-4-4-4-4-4-4-4-4-4-0-0-S';
export const SAVE_KEY = 'awale:/jeux/awale/:save';

/** The page, as tests speak of it. */
class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator('[data-position]');
    this.status = page.locator('.status');
    this.notice = page.locator('main .notice');
    this.announcements = page.getByRole('log').locator('> *');
  }

  async open(suffix = '') {
    await this.page.goto(this.url + suffix);
    await this.board.waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  async untilCached() {
    await this.page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === 'activated',
    );
  }

  pit(letter) {
    return this.page.locator(`[data-pit="${letter}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A click waits for each pit to be playable. */
  async play(moves) {
    for (const letter of moves) await this.pit(letter).click();
  }

  expectMoves(moves) {
    return expect(this.board).toHaveAttribute('data-moves', moves);
  }

  stored() {
    return this.page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
  }
}

export const test = plainTest.extend({
  /** The app is served under a sub-path. */
  base: ['/jeux/awale/', { option: true }],

  server: async ({ base }, use) => {
    const server = await serve({ base });
    await use(server);
    await server.stop();
  },

  /** What went wrong in the page. A test that causes faults on purpose empties it. */
  faults: async ({ context, page, server }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    // Content-Security-Policy violations come this way too.
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      if (!request.url().startsWith(server.url)) faults.push(`request to ${request.url()}`);
    });
    await use(faults);
  },

  app: async ({ page, server, faults }, use) => {
    // The computer's seed: with it fixed, levels 1 to 5 always play the same game.
    await page.addInitScript(() => (Math.random = () => 0.5));
    await use(new App(page, server.url));
    expect(faults).toEqual([]);
  },
});
