interface Window {
  /** guard.js starts this download for boot.js. */
  awaleWasm: Promise<Response>;
  /** guard.js starts this download for the wasm. It gives null if it fails. */
  awaleTexts: Promise<string | null>;
  /** boot.js keeps the browser's latest `beforeinstallprompt` event for the wasm. */
  awaleInstallOffer?: Event;
}
