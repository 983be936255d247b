// Starts the worker's wasm. A rejected promise alone would raise no `error` event on the page.
import init from 'worker.js';

// A retry has a query that gets it past a download that hangs, and the wasm needs it too.
init({ module_or_path: `worker.wasm${location.search}` }).catch(reportError);
