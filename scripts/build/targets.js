/** These are the oldest supported browsers. The `failure-old-browser` message names them too. */
export const OLDEST_BROWSERS = ['chrome108', 'firefox115', 'safari16.4'];
