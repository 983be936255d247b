// The system fonts that the page is tested in, and how a browser is made to use one of them.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, output } from './shell.js';

/**
 * Each system font maps to the serif that headings get on the systems which use that font.
 * @type {Record<string, string | undefined>}
 */
export const SERIFS = {
  'DejaVu Sans': 'DejaVu Serif',
  'Noto Sans': 'Noto Serif',
  Roboto: 'Noto Serif',
};

/** @returns {boolean} */
export function areFontsInstalled() {
  const families = Object.entries(SERIFS).flat();
  return families.every((family) => output('fc-list', [`:family=${family}`]) !== '');
}

/**
 * @param {string[]} names
 * @param {string} family
 * @returns {string[]} Fontconfig's rules that answer each name with the family.
 */
const replacing = (names, family) =>
  names.map(
    (name) => `<match>
  <test name="family"><string>${name}</string></test>
  <edit name="family" mode="assign" binding="strong"><string>${family}</string></edit>
</match>`,
  );

/**
 * Writes a Fontconfig file that keeps the machine's configuration but changes its default fonts.
 * @param {string} font
 * @returns {string} The file's path, for the FONTCONFIG_FILE variable.
 */
export function configureFont(font) {
  const serif = SERIFS[font];
  if (!serif) throw new Error(`"${font}" is not one of: ${Object.keys(SERIFS).join(', ')}`);
  const lines = [
    '<fontconfig>',
    ...replacing(['system-ui', 'sans', 'sans-serif'], font),
    // The page names two serifs, which a system may lack though this machine has them.
    ...replacing(['Georgia', 'Noto Serif', 'serif'], serif),
    // Chromium learns the system font by asking for no family at all.
    `<match><edit name="family" mode="append"><string>${font}</string></edit></match>`,
    '<include>fonts.conf</include>',
    '</fontconfig>',
  ];
  const folder = join(ROOT, 'target', 'fonts');
  const [file, draft] = [`${font}.conf`, `${process.pid}.draft`].map((it) => join(folder, it));
  mkdirSync(folder, { recursive: true });
  // Each test worker writes the file, while another worker's browser may be reading it.
  writeFileSync(draft, lines.join('\n'));
  renameSync(draft, file);
  return file;
}
