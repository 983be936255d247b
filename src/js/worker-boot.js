// Starts the worker's wasm. A rejected promise alone would raise no `error` event on the page.
import init from 'worker.js';

init({ module_or_path: 'worker.wasm' }).catch(reportError);
