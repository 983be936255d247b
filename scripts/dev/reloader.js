// `make dev` adds this to the page. It reloads the page when there is a newer build.

// The app then takes this for a browser with no service worker, and caches nothing.
Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');

const shownBuild = document.currentScript?.dataset.build;
setInterval(async () => {
  // The server may have been stopped, or be between two builds.
  const response = await fetch('latest-build').catch(() => undefined);
  const latestBuild = await response?.text();
  if (latestBuild && latestBuild !== shownBuild) location.reload();
}, 500);
