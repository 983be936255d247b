import { LAST_PLY } from './fixtures.js';

/** Starts a game between Ada and Bo. The values are those of the sheet's groups. */
export async function startNamed(app, choices, { names = ['Ada', 'Bo'], times, noHelp } = {}) {
  await app.openPanel('game');
  for (const [group, value] of Object.entries({ opponent: 'friend', ...choices }))
    await app.panel.locator(`[name=${group}][value="${value}"]`).check();
  for (const [name, values] of Object.entries({ name: names, time: times ?? [] }))
    for (const [rank, value] of values.entries())
      await app.panel.locator(`[name=${name}]`).nth(rank).fill(value);
  if (noHelp) await app.panel.locator('[aria-labelledby=switch-no-help-name]').check();
  await app.panel.locator('#start').click();
  await app.untilClosed();
}

export const catchShares = (context) =>
  context.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));

/** Plays the last pit that can be played until the turn is over, and returns what is sent. */
export async function playAndSend({ page }) {
  const pits = page.locator('[data-pit]:not([aria-disabled])');
  const send = page.locator('.table button.primary');
  for (;;) {
    await pits.or(send).first().waitFor();
    if (await send.count()) break;
    await pits.last().click();
  }
  await send.click();
  return page.evaluate(() => window.shared);
}

/** Gives the answer of this rank in the panel `resign` or `count`. */
export async function stop(app, panel, rank = 0) {
  await app.openPanel(panel);
  await app.panel.locator('.answers button').nth(rank).click();
  await app.untilClosed();
}

/**
 * Calls `look` on each state of the game's screen that playing with people adds, and `lookAtPanel` in each
 * of its panels. Any language will do.
 */
export async function tourWithPeople(app, look, lookAtPanel = async () => {}) {
  const names = ['Marie-Christine Dupont', 'Mohammed'];
  await app.open();
  await startNamed(app, { match: 3, clock: 'free' }, { names, times: ['15', '1', '5'] });
  await look();
  await app.play('C');
  await app.page.locator('#pause').click();
  await look();
  for (const panel of ['game', 'menu', 'count', 'resign', 'paste'])
    await app.inPanel(panel, lookAtPanel);
  await stop(app, 'count');
  await look();
  for (const first of 'aA') {
    await app.page.locator('.next-steps button').click();
    await app.play(first);
    await stop(app, 'resign', 1);
  }
  await look();

  await app.open(`#game=tour&moves=a&south=Ada&north=${names[0]}&opponent=link`);
  await app.play('A');
  await app.page.locator('#send-turn.primary').waitFor();
  await look();
  await app.open(`#game=last&position=${LAST_PLY}&opponent=link`);
  await app.play('F');
  await app.page.locator('.next-steps').waitFor();
  await look();
}
