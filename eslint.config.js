import css from '@eslint/css';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';

/**
 * @param {string[]} files
 * @param {...Record<string, boolean>} environments
 */
const runningIn = (files, ...environments) => ({
  files,
  languageOptions: { globals: Object.assign({}, ...environments) },
});

export default defineConfig(
  globalIgnores(['.tools', 'dist', 'target', 'test-results']),
  { files: ['**/*.js'], extends: [js.configs.recommended] },
  runningIn(['service-worker.js', 'src/js/offline/*.js'], globals.serviceworker, {
    BUILD: false,
    FILES: false,
    INLINE_HASHES: false,
  }),
  runningIn(['src/js/*.js', 'scripts/dev/reloader.js'], globals.browser),
  {
    files: ['src/js/guard.js'],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: 'script',
      globals: { Promise: false, Uint8Array: false },
    },
  },
  runningIn(['scripts/**/*.js'], globals.node),
  // Tests run in Node, and send functions to the page.
  runningIn(['tests/**/*.js'], globals.node, globals.browser),
  {
    files: ['**/*.css'],
    language: 'css/css',
    extends: [css.configs.recommended],
    // Phones keep old browsers. The exceptions are harmless where they are unknown.
    rules: {
      'css/use-baseline': [
        'error',
        { available: 2023, allowProperties: ['forced-color-adjust', 'user-select'] },
      ],
    },
  },
  // A sheet uses the variables of others. `make lint` checks them with the sheets joined.
  {
    files: ['static/**/*.css'],
    rules: { 'css/no-invalid-properties': ['error', { allowUnknownVariables: true }] },
  },
);
