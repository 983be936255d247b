// Starts the page's wasm.
import init from 'page.js';
import { buildFile } from './build.js';

init({ module_or_path: buildFile('page.wasm') }).catch((error) => {
  console.error(error);
  dispatchEvent(new Event('awale-failure'));
});
