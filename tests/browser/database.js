// Reading and writing the app's database behind its back.

export const FOLDER = 'awale:/jeux/awale/';
/** Releases before version 4 of the save kept it in local storage, under this key. */
export const OLD_SAVE_KEY = `${FOLDER}:save`;

/** Runs in the page. It stores the rows as another tab would, and returns all rows by key. */
async function exchange([name, rows]) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore('rows');
  await done(opening);
  const table = opening.result.transaction('rows', 'readwrite').objectStore('rows');
  for (const [key, text] of Object.entries(rows)) {
    table.put({ key, text }, key);
    table.put({ writer: crypto.randomUUID(), count: 1 }, 'revision');
  }
  const all = table.getAll();
  await new Promise((resolve) => (table.transaction.oncomplete = resolve));
  opening.result.close();
  return Object.fromEntries(all.result.filter((it) => it.key).map((it) => [it.key, it.text]));
}

export const writeRows = (page, rows) => page.evaluate(exchange, [FOLDER, rows]);

/** A write that the page has noted may be waiting for the one before it, so that is given its turn. */
export async function readRows(page) {
  const isWriting = () => page.evaluate((key) => key in localStorage, `${FOLDER}:unsaved`);
  for (let turn = 0; turn < 20 && (await isWriting()); turn++) await writeRows(page, {});
  return writeRows(page, {});
}

/**
 * Leaves the origin no room, and returns the way to make some. Chromium remembers how much room there
 * was, so this must come before the page's first write.
 */
export async function fillStorage(page, url) {
  const [devtools, { origin }] = [await page.context().newCDPSession(page), new URL(url)];
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => devtools.send('Storage.overrideQuotaForOrigin', { origin });
}
