/** The oldest browsers that the app supports. The message in index.html names them too. */
export const OLDEST_BROWSERS = ['chrome108', 'firefox115', 'safari16.4'];
