interface Window {
  /** guard.js starts this download for boot.js. */
  awaleWasm: Promise<Response>;
  /** boot.js keeps the browser's latest `beforeinstallprompt` event for the wasm. */
  awaleInstallOffer?: Event;
}
