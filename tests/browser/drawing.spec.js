import { expect, test } from './fixtures.js';
import { Study } from './study-page.js';

/** Presses a pit as on a phone so slow that no timer fires, and returns the counts then on the board. */
const countsAfterPressing = (pit) =>
  pit.evaluate(async (pit) => {
    const { now } = Date;
    const { setTimeout } = window;
    let delay = 0;
    Date.now = () => now() + (delay += 100);
    window.setTimeout = () => 0;
    pit.click();
    await new Promise((resolve) => setTimeout(resolve));
    Object.assign(Date, { now });
    Object.assign(window, { setTimeout });
    return Array.from(document.querySelectorAll('.count'), (it) => it.textContent).join('');
  });

test('however slow the device, a change is drawn whole, in the game and in the study', async ({
  app,
}) => {
  await app.open('#opponent=friend');
  expect(await countsAfterPressing(app.pit('A'))).toBe('055554444444');
  await new Study(app).open();
  expect(await countsAfterPressing(app.pit('a'))).toBe('055554055554');
});
