// Starts the study's wasm.
import init from 'study.js';
import { connect } from './study-screens.js';

export { open } from './study-screens.js';

/** @param {GameLine} game */
export async function start(game) {
  connect(game);
  await init({ module_or_path: new URL('study.wasm', import.meta.url).href });
}
