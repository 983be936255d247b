// Starts the page's wasm, then the service worker. Trunk writes the hashed file names on this tag.
const { js, wasm } = document.getElementById('boot')?.dataset ?? {};

try {
  const { default: init } = await import(String(js));
  await init({ module_or_path: wasm });
} catch (error) {
  document.getElementById('failure')?.removeAttribute('hidden');
  console.error(error);
}

// Last, so that its downloads do not delay the first move. Insecure pages have no service worker,
// and private windows may refuse one: the game then plays online only.
navigator.serviceWorker?.register('service-worker.js').catch(console.warn);
