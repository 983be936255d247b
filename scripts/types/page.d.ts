interface Window {
  /** guard.js starts this download for boot.js. */
  awaleWasm: Promise<Response>;
  /** guard.js starts this download for the wasm. It gives null if it fails. */
  awaleTexts: Promise<string | null>;
  /** guard.js reads the stored profile and revision for the wasm. */
  awaleStored?: Promise<unknown>;
  /** boot.js keeps the browser's latest `beforeinstallprompt` event for the wasm. */
  awaleInstallOffer?: Event;
}
