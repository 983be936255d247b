// Written into the service worker by scripts/build/seal.js.

/** The build's name, which is also its folder's. */
declare const BUILD: string;
/** Each file to cache, with its hash. */
declare const FILES: Record<string, string>;
/** The hashes of the script and the styles that are inlined in index.html. */
declare const INLINE_HASHES: string[];
