// Putting the app on the home screen, and keeping its saves there.

/** @typedef {Event & { prompt: () => Promise<unknown> }} InstallOffer */

/** @type {InstallOffer | undefined} */
let offer;
let isInstalled = false;
let hasAskedToPersist = false;
let tellWay = () => {};

const isOnIosHomeScreen = Reflect.get(navigator, 'standalone') === true;
const standalone = matchMedia('(display-mode: standalone)');

/** @returns {'prompt' | 'share-menu' | undefined} */
function way() {
  if (isInstalled || standalone.matches || isOnIosHomeScreen) return undefined;
  if (offer) return 'prompt';
  // An iPad says that it is a Mac.
  const isIpad = navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1;
  return isIpad || /iPhone|iPad/.test(navigator.userAgent) ? 'share-menu' : undefined;
}

// The offer may come before the wasm does.
addEventListener('beforeinstallprompt', (event) => {
  // Or the browser shows a banner of its own.
  event.preventDefault();
  offer = /** @type {InstallOffer} */ (event);
  tellWay();
});
addEventListener('appinstalled', () => {
  isInstalled = true;
  tellWay();
  persist();
});
// iOS tells of no install. A first touch in the installed app is the nearest thing.
if (isOnIosHomeScreen) addEventListener('click', persist, true);
standalone.addEventListener('change', () => tellWay());

/** @param {(way: string | undefined) => void} tell */
export function watchInstall(tell) {
  tellWay = () => tell(way());
  tellWay();
}

/** An offer serves once. If it is declined, the browser makes another. */
export async function install() {
  const taken = offer;
  await taken?.prompt().catch(console.warn);
  if (offer === taken) offer = undefined;
  tellWay();
}

/** Once a visit at most, since Firefox asks the person. */
export function persist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(console.warn);
}
