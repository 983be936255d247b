// What the browser tests and the screen reader's both do to a page.

/** With the computer's seed fixed, levels 1 to 5 always play the same game. */
export function fixComputersSeed(page) {
  return page.addInitScript(() => (Math.random = () => 0.9));
}

/** Returns a function that gives what the page has put in its log since the last call. */
export async function recordAnnouncements(page) {
  await page.getByRole('log').evaluate((log) => {
    window.announced = [];
    const note = ({ addedNodes }) => window.announced.push(...addedNodes);
    new MutationObserver((changes) => changes.forEach(note)).observe(log, { childList: true });
  });
  return () =>
    page.evaluate(() =>
      window.announced.splice(0).map((it) => it.textContent.replaceAll('\u00a0', ' ').trim()),
    );
}
