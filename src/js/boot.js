// Starts the page's wasm.
import init from 'page.js';

init({ module_or_path: window.awaleWasm }).catch((error) => {
  console.error(error);
  dispatchEvent(new Event('awale-failure'));
});
