// What the browser tests and the screen reader's both do to a page.

/** With the computer's seed fixed, levels 1 to 5 always play the same game. */
export const FIXED_SEED = 'Math.random = () => 0.9;';

export function fixComputersSeed(page) {
  return page.addInitScript(FIXED_SEED);
}

/**
 * The page takes each message out of its log after some seconds. This keeps a copy of the latest 100 in
 * `#heard`, so that no test depends on how soon it looks.
 */
export function keepAnnouncements(page) {
  return page.addInitScript(() => {
    const keep = () => {
      const log = document.querySelector('[role=log]');
      if (!log) return;
      const heard = Object.assign(document.createElement('div'), { id: 'heard', hidden: true });
      log.after(heard);
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes)
          heard.append(...Array.from(addedNodes, (it) => it.cloneNode(true)));
        while (heard.children.length > 100) heard.firstChild.remove();
      }).observe(log, { childList: true });
    };
    document.addEventListener('readystatechange', keep, { once: true });
  });
}

/** Returns a function that gives what the page has put in its log since the last call. */
export async function recordAnnouncements(page) {
  await page.evaluate(() => {
    const log = document.querySelector('[role=log]');
    window.announced = [];
    const note = ({ addedNodes }) => window.announced.push(...addedNodes);
    new MutationObserver((changes) => changes.forEach(note)).observe(log, { childList: true });
  });
  return () =>
    page.evaluate(() =>
      window.announced.splice(0).map((it) => it.textContent.replaceAll('\u00a0', ' ').trim()),
    );
}
