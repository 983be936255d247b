// Written into the service worker by scripts/build/seal.js.

/** The build's name, which is also its folder's. */
declare const BUILD: string;
/** Each file to cache, with its integrity hash. */
declare const FILES: Record<string, string>;
