// Turns each language's folder into the two files that the page fetches.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const LOCALES = 'static/locales';
/** This file goes into the HTML instead of the page's messages. */
export const STARTUP = 'startup.ftl';

/** @returns {string[]} The code of each language. */
export function languages() {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((it) => it.isDirectory());
  return folders.map(({ name }) => name).sort();
}

/**
 * Comments and blank lines between messages are dropped and indents shortened, since only a translator needs them.
 * @param {string} folder
 */
function messages(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.ftl') && name !== STARTUP)
    .sort()
    .map((name) => `${readFileSync(join(folder, name), 'utf8')}\n`)
    .join('')
    .replace(/^#.*\r?\n/gm, '')
    .replace(/^ +/gm, ' ')
    .replace(/\n+(?=[-a-z])/g, '\n');
}

/** @param {string} destination */
export function writeLocales(destination) {
  for (const code of languages()) {
    const [from, to] = [join(LOCALES, code), join(destination, code)];
    mkdirSync(to, { recursive: true });
    writeFileSync(join(to, 'messages.ftl'), messages(from));
    // The guide is checked by its hash, so it must not look like a page that a host may add to.
    copyFileSync(join(from, 'guide.html'), join(to, 'guide.txt'));
  }
}
