// Serves dist/ until interrupted: `make run`.
import { serve } from './server.js';

// Saves belong to an address, so the port is the same from one run to the next. It is an uncommon
// one, because the service worker goes on answering for it after this server has stopped.
const port = Number(process.env.PORT || 4848);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
  process.exit(2);
}

const { url } = await serve({ port, compress: true }).catch((error) => {
  console.error(`Port ${port} cannot be used (${error.code}): taking a free one.`);
  return serve({ compress: true });
});
console.log(`Awalé et mancala is at ${url} (Ctrl-C stops it)`);
