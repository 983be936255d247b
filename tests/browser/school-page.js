import { readFileSync } from 'node:fs';
import { expect } from './fixtures.js';

/** A game's puzzles, in the app's order. */
export const puzzles = (rules) =>
  readFileSync(new URL(`../../src/school/data/${rules}.puzzles`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([position, goal, , solution], index) => ({
      position,
      goal,
      solution,
      number: index + 1,
    }));

/** Lessons and puzzles, as tests speak of them. */
export class School {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.root = app.page.locator('.study');
    this.title = this.root.getByRole('heading', { level: 1 });
    this.outcome = app.page.locator('.outcome');
    this.buttons = app.page.locator('#answer button');
  }

  /** From the game, by rank: the lessons, the puzzles, the day's puzzle. */
  async open(rank) {
    await this.show(Math.min(rank, 1));
    if (rank === 2) await this.root.locator('.featured').click();
    await this.title.waitFor();
  }

  /** By rank: the lessons, the puzzles. */
  show(rank) {
    return this.app.goTo(rank ? 'puzzles' : 'learn');
  }

  /** From their list. */
  async openPuzzle(number) {
    const link = this.page.locator('.numbered a').nth(number - 1);
    await link.evaluate((it) => (it.closest('details').open = true));
    await link.click();
    await this.page.locator('.exercise').waitFor();
  }

  untilSolved() {
    return expect(this.outcome).toHaveClass(/solved/);
  }

  /** Calls `look` on each screen, with all that it can show. Any language will do. */
  async tour(look) {
    const { app, page, root } = this;
    await app.open('#rules=mangala');
    await this.open(0);
    await root.locator('.primary').click();
    await app.play('E');
    await expect(this.outcome).toHaveClass(/missed/);
    await app.expectMoves('');
    await look();
    await app.play('C');
    await this.untilSolved();
    await look();
    await this.show(0);
    await look();
    await root.locator('.lessons a').last().click();
    await page.locator('.exercise').waitFor();
    await look();
    await this.show(1);
    await this.openPuzzle(1);
    await this.buttons.first().click();
    await page.locator('.target').waitFor();
    await look();
    await app.play(puzzles('mangala')[0].solution);
    await this.untilSolved();
    await this.show(1);
    await root.locator('summary').first().click();
    await look();
  }
}
