import { readFileSync } from 'node:fs';
import { LAST_PLY } from './fixtures.js';
import { stop } from './people-page.js';

export const CLUB = readFileSync(new URL('../fixtures/club.ogn', import.meta.url), 'utf8');
/** A link to a Kalah game that South throws away with C, where F would have drawn. */
export const THROWN = '#rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-17-17-S&moves=C';

/** Throws that game away as the person, resigns it, and waits for its review. */
export async function reviewOwnMistake(app) {
  await app.open(THROWN.replace('&moves=C', ''));
  await app.play('C');
  await app.pit('F').and(app.page.locator(':not([aria-disabled])')).waitFor();
  await stop(app, 'resign');
  await app.page.locator('#to-review').click();
  await app.page.locator('.findings a').first().waitFor();
}

/** The study, as tests speak of it. */
export class Study {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.root = app.page.locator('.study');
    this.title = this.root.getByRole('heading', { level: 1 });
    this.message = app.page.locator('#messages');
    this.games = app.page.locator('.games > li');
  }

  /** From the game, by rank: analysis, games, position, import. */
  async open(rank = 0) {
    const row = { 0: 'analysis', 2: 'editor' }[rank];
    await (row ? this.app.fromMenu(row) : this.show(rank === 1 ? 1 : 3));
    await this.title.waitFor();
  }

  /** By rank: analysis, games, position, import. */
  async show(rank) {
    if (rank === 1) return this.app.goTo('games');
    const address = { 0: '/analysis', 2: '/position', 3: '/import' }[rank];
    await this.page.evaluate((it) => (location.hash = it), address);
    await this.page.locator({ 0: '.steps', 2: '.draft', 3: 'textarea' }[rank]).waitFor();
  }

  async leave() {
    await this.app.goTo('play');
    await this.page.locator('.table').waitFor();
  }

  async paste(text) {
    await this.show(3);
    await this.page.locator('textarea').fill(text);
    await this.root.locator('.primary').click();
  }

  async importFile(content) {
    await this.show(3);
    const coming = this.page.waitForEvent('filechooser');
    await this.app.button('Choisir un fichier').press('Enter');
    const file = { name: 'club.ogn', mimeType: '', buffer: Buffer.from(content) };
    await (await coming).setFiles(file);
  }

  /** Returns the file that a button gives. */
  async download(name) {
    const coming = this.page.waitForEvent('download');
    await this.app.button(name).click();
    const download = await coming;
    return {
      name: download.suggestedFilename(),
      text: readFileSync(await download.path(), 'utf8'),
    };
  }

  /** Calls `look` on each screen, with all that it can show. Any language will do. */
  async tour(look) {
    const { app, page, root } = this;
    await app.open(`#position=${LAST_PLY}`);
    await app.play('F');
    await app.open(THROWN);
    await this.open();
    await look();
    await root.locator('.review button').click();
    await root.locator('.review summary').last().click();
    await root.locator('.notes summary').click();
    await root.locator('.steps button').first().click();
    await root.locator('.values .best.proven').waitFor();
    // What has scrolled under the board would pass for a small target.
    await page.evaluate(() => scrollTo(0, 0));
    await look();
    await reviewOwnMistake(app);
    await look();
    await this.paste('1. A A');
    await this.message.waitFor();
    await look();
    await this.paste(CLUB);
    await root.locator('.tags summary').click();
    await this.show(1);
    await root.locator('.results summary').click();
    await root.locator('.trends summary').click();
    await root.locator('[aria-expanded]').nth(1).click();
    await look();
    await root.locator('[type=search]').fill('zzz');
    await look();
    await root.locator('.nothing-yet button').click();
    await root.locator('[aria-pressed]').click();
    await root.getByRole('checkbox').first().check();
    await root.locator('#delete').click();
    await look();
    await this.show(2);
    await root.locator('.draft input').first().fill('x');
    await root.locator('.primary').click();
    await page.locator('#flaws').waitFor();
    await look();
  }
}
