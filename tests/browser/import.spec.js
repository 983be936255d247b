// The worker that reads an import.
import { expect, test } from './fixtures.js';
import { CLUB, Study } from './study-page.js';

// The server must see the worker's requests.
test.use({ serviceWorkers: 'block' });

/** Opens the import once the computer's worker has loaded, and leaves the next one's wasm hanging. */
async function openWithHangingWorker(app, server) {
  const study = new Study(app);
  await app.open();
  await app.playATurn();
  await study.open(3);
  const asked = new Promise((resolve) => {
    server.intercept = ({ url }) => url.endsWith('/worker.wasm') && (resolve(), true);
  });
  await study.importFile(CLUB);
  await asked;
  return study;
}

test('an import shows a bar, and can be cancelled by keyboard and done again', async ({
  app,
  page,
  server,
}) => {
  const study = await openWithHangingWorker(app, server);
  await expect(page.getByRole('progressbar', { name: 'Lecture des parties' })).toBeVisible();
  await app.button('Annuler').press('Enter');
  await expect(study.message).toContainText('Import annulé');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(app.button('Choisir un fichier')).toBeFocused();

  await study.importFile(Buffer.from('[South "Ay\xFEe Y\xFDlmaz"] 1. A', 'latin1'));
  await expect(study.title).toContainText('Ayşe Yılmaz (Sud)');
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a worker that hangs is reported, the focus is kept, and the next try works', async ({
  app,
  page,
  server,
}) => {
  await page.addInitScript(() => (window.setInterval = (tick) => ((window.tick = tick), 0)));
  const study = await openWithHangingWorker(app, server);
  await app.button('Annuler').focus();
  await page.evaluate(() => Array.from({ length: 15 }, window.tick));
  await expect(study.message).toContainText('L’import s’est arrêté');
  await expect(app.button('Choisir un fichier')).toBeFocused();
  await study.paste(CLUB);
  await expect(study.title).toContainText('Kofi');
});

test('a short paste goes into the field, and a long one is imported at once', async ({
  app,
  context,
  page,
}) => {
  const [study, field] = [new Study(app), page.locator('textarea')];
  const paste = async (text) => {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await field.press('ControlOrMeta+V');
  };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open();
  await study.open(3);
  await study.show(3);
  await paste('1. A');
  await expect(field).toHaveValue('1. A');
  await paste(`${CLUB.repeat(400)}1. A A`);
  await expect(study.message).toContainText('ligne 4801');
  await expect(field).toHaveValue('1. A');
});
