// The diagrams of the rules. tests/school checks that each one's move shows its rule.
import { expect, test } from './fixtures.js';

test.use({ viewport: { width: 320, height: 568 } });

test('a diagram waits for a scroll, shows its ply in pictures and words, and leads to its lesson', async ({
  app,
  page,
}) => {
  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  await app.open();
  const rule = page.locator('.rule-cards li').filter({ hasText: 'Plusieurs trous' });
  await rule.waitFor();
  await app.untilCached();
  await expect(page.locator('.diagram svg')).toHaveCount(0);
  const heightWhileEmpty = await height();

  await rule.scrollIntoViewIfNeeded();
  await expect(page.locator('.diagram svg')).toHaveCount(14);
  expect(await height()).toBe(heightWhileEmpty);
  const [before, after] = await rule.locator('.picture').all();
  const counts = (it) => it.split(' ');
  await expect(before.locator('text')).toHaveText(counts('2 4 5 0 5 1 4 1 2 1 5 3 7 8'));
  await expect(after.locator('text')).toHaveText(counts('+2 +3 +2 2 4 5 0 0 2 5 0 0 0 5 3 14 8'));
  expect((await before.locator('.sowing').getAttribute('d')).match(/M/g)).toHaveLength(5);
  await expect(rule.getByRole('img')).toHaveAccessibleName(
    /^Avant.*2, 4, 5, 0, 5, 1.*trou 5.*7 graines.*Après.*5, 0, 0, 0, 5, 3/,
  );
  const size = (it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a;
  for (const text of [before.locator('text').first(), after.locator('text').first()])
    expect(await text.evaluate(size)).toBeGreaterThan(13);

  await rule.getByRole('link').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Leçon 3 sur 8');
  await page.goBack();
  await expect(rule.getByRole('link')).toBeFocused();
  await expect(rule.getByRole('link')).toBeInViewport();
});
