import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';

export const CLUB = readFileSync(new URL('../fixtures/club.ogn', import.meta.url), 'utf8');
/** A link to a Kalah game that South throws away with C, where F would have drawn. */
export const THROWN = '#rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-17-17-S&moves=C';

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

  /** From the game, by the rank of a button under the first screen. The first is the analysis. */
  async open(rank = 0) {
    await this.page.locator('main > .studying + .studying button').nth(rank).click();
    await this.title.waitFor();
  }

  /** By rank: analysis, games, position, import. */
  async show(rank) {
    const tab = this.root.locator('nav button').nth(rank + 1);
    await tab.click();
    await expect(tab).toHaveAttribute('aria-current', 'page');
  }

  async leave() {
    await this.root.locator('.leave').click();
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
    await app.open(THROWN);
    await this.open();
    await root.locator('.review button').click();
    await root.locator('.review summary').click();
    await root.locator('.mistakes button').first().click();
    await root.locator('.values .best.proven').waitFor();
    await look();
    await root.locator('.mistakes button').last().click();
    await app.play('F');
    await root.locator('.attempt.found').waitFor();
    await look();
    await this.paste('1. A A');
    await this.message.waitFor();
    await look();
    await this.paste(CLUB);
    await root.locator('.tags summary').click();
    await this.show(1);
    await root.locator('[aria-expanded]').nth(1).click();
    await look();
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
