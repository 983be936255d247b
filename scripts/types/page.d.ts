interface Window {
  /** The download that guard.js starts for boot.js. */
  awaleWasm: Promise<Response>;
}
