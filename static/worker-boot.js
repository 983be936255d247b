// Starts the computer's wasm. Trunk's own shim would hide a failed load from the page, since a
// rejected promise raises no `error` event on a worker.
importScripts('worker.js');

// @ts-expect-error worker.js defines it, and is only written by the build.
wasm_bindgen({ module_or_path: 'worker_bg.wasm' }).catch(reportError);
