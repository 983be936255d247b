// The study takes the game's place in the document. Each of its screens has an entry in the
// browser's history, so that Back goes to the one before, and at last to the game.

/** Chromium and Firefox keep 50 entries, and the game's must stay among them. */
const DEEPEST = 20;

/** @type {GameLine} */
let game;
/** @type {(news: string) => void} */
let tell;
const root = Object.assign(document.createElement('div'), { id: 'app', className: 'study' });
/** @type {{ root: Element, focused: Element | null, scroll: number } | undefined} */
let left;
/** @type {string | undefined} */
let partingOrder;
let isLeaving = false;

/** @param {GameLine} line */
export function connect(line) {
  game = line;
}

/**
 * @param {(news: string) => void} hear Gets `open N`, `show N` or `close`.
 * @returns {Element} Where to draw.
 */
export function watchScreens(hear) {
  tell = hear;
  addEventListener('popstate', () => {
    const screen = history.state?.studyScreen;
    if (screen === undefined) return giveScreenBack();
    // Forward from the game, to a study that has been left.
    if (!left) return history.back();
    tell(`show ${screen}`);
  });
  return root;
}

/**
 * @param {string} line
 * @returns {string} The game's profile.
 */
export const tellGame = (line) => game(line);

/** @param {number} errand */
export function open(errand) {
  const page = document.getElementById('app');
  if (left || !page) return;
  left = { root: page, focused: document.activeElement, scroll: scrollY };
  game('shown');
  page.replaceWith(root);
  tell(`open ${errand}`);
}

/** @param {number} screen */
export function noteScreen(screen) {
  if (history.state?.studyScreen === screen) return;
  const depth = history.state?.studyDepth ?? 0;
  try {
    if (depth < DEEPEST) history.pushState({ studyScreen: screen, studyDepth: depth + 1 }, '');
    else history.replaceState({ studyScreen: screen, studyDepth: depth }, '');
  } catch {
    // If the browser refuses, the screen still shows.
  }
}

/** @param {string | undefined} order It is given once the game can be seen and heard. */
export function leave(order) {
  // Going back takes a moment, and going twice would leave the app.
  if (isLeaving) return;
  partingOrder = order;
  const depth = history.state?.studyDepth;
  if (!depth) return giveScreenBack();
  isLeaving = true;
  history.go(-depth);
}

function giveScreenBack() {
  if (!left) return;
  const { root: page, focused, scroll } = left;
  const order = partingOrder;
  [left, partingOrder, isLeaving] = [undefined, undefined, false];
  tell('close');
  root.replaceWith(page);
  if (order) game(order);
  game('hidden');
  // The browser restores its own idea of the scroll after this event.
  setTimeout(() => {
    const isBack = !order && focused instanceof HTMLElement && page.contains(focused);
    if (isBack) focused.focus({ preventScroll: true });
    scrollTo(0, isBack ? scroll : 0);
    if (!isBack) game('unfocused');
  });
}
