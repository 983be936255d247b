// Serves dist/ until interrupted: `make run`.
import { serveOnPort } from './server.js';

// Saves belong to an address, so the port is the same from one run to the next. It is an uncommon
// one, because the service worker goes on answering for it after this server has stopped.
const url = await serveOnPort(4848, { compress: true });
console.log(`Awalé et mancala is at ${url} (Ctrl-C stops it)`);
