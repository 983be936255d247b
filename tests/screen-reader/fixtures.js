import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { test as plainTest, expect } from '@playwright/test';
import { serve } from '../../scripts/server.js';
import { BROWSERS } from './browsers.js';
import { Desktop } from './desktop.js';

export { expect };
/** Stands in the transcript where Orca stopped speaking, other than for a key. */
const CUT_OFF = '[cut off]';
/** Time for a needless word to come, after the last that is expected. */
const SILENCE_MILLIS = 400;

/** A person at the keyboard, who knows only what Orca says. */
class Listener {
  transcript = [];
  #read = 0;

  constructor(desktop, page, url) {
    Object.assign(this, { desktop, page, url });
  }

  async open(link) {
    await this.page.open(this.url + link);
    // It would be spoken later, in place of what a key should bring.
    const status = () => document.querySelector('[role=status]')?.textContent ?? '';
    await expect.poll(() => this.page.evaluate(status)).toMatch(/hors ligne|offline/);
    await this.#listen(link ? /lien|link/i : /La page possède|Page has/);
    await this.untilSilent();
    // With Firefox, Orca may have moved to the first link as the page was drawn, and then skips its name.
    await this.press('Tab', /^/);
    await this.untilSilent();
  }

  async untilSilent() {
    while ((await this.#listen(/^/)).length > 0);
  }

  /** Presses a key, by its name or its X keycode, and returns all that is said, up to `last`. */
  async press(key, last) {
    this.transcript.push(`> ${key}`);
    this.desktop.run('xdotool', 'key', key);
    return this.hear(last);
  }

  /** Returns all that is said from now, up to `last`. */
  async hear(last) {
    const phrases = await this.#listen(last);
    // Each key silences Orca.
    const heard = phrases.slice(phrases.findIndex((phrase) => phrase !== CUT_OFF));
    this.transcript.push(...heard);
    return heard;
  }

  /** Checks that exactly this is said. */
  async expect(key, ...phrases) {
    expect(await this.press(key, phrases.at(-1))).toEqual(phrases);
  }

  async #listen(last) {
    const unread = () => readFileSync(this.desktop.orcaLog, 'utf8').slice(this.#read);
    const spoken = () => phrases(unread()).join('\n');
    await expect.poll(spoken, { intervals: [100] }).toMatch(last);
    await sleep(SILENCE_MILLIS);
    const log = unread();
    this.#read += log.length;
    return phrases(log);
  }
}

function phrases(log) {
  const lines = log.matchAll(
    /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?[{[]|DEFAULT: Interrupting pres/g,
  );
  return [...lines].map(([, phrase]) => phrase?.replaceAll('\u00a0', ' ').trim() ?? CUT_OFF);
}

export const test = plainTest.extend({
  engine: ['Chromium', { option: true }],
  language: ['fr', { option: true }],
  layout: ['fr', { option: true }],
  motion: ['reduce', { option: true }],

  desktop: async ({ language, layout }, use) => {
    const desktop = new Desktop(language);
    try {
      await desktop.start(layout);
      await expect
        .poll(() => readFileSync(desktop.orcaLog, 'utf8'), 'Orca starts, unless another one runs')
        .toContain('SPEECH OUTPUT');
      await use(desktop);
    } finally {
      await desktop.stop();
    }
  },

  listener: async ({ desktop, engine, language, motion }, use, info) => {
    const server = await serve();
    await BROWSERS[engine]({ desktop, language, motion }, async (page) => {
      const listener = new Listener(desktop, page, server.url);
      await use(listener);
      copyFileSync(desktop.orcaLog, info.outputPath('orca.log'));
      writeFileSync(info.outputPath('transcript.txt'), listener.transcript.join('\n') + '\n');
    });
    await server.stop();
  },
});
