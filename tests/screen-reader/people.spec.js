// A game by link and a match on the clock, by ear.
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/setup/browsers.js';
import { catchShares, playAndSend } from '../browser/people-page.js';
import { expect, test } from './fixtures.js';
import { chooseInMenu, digit, tabTo, tabToBoard } from './keys.js';

const END = /gagnez? \d+ à|Match nul/;

/** Plays the last pit that has seeds until the turn is over, and returns the last words. */
async function playTurn(listener) {
  for (;;) {
    const [row] = await listener.press('m', /Votre rangée/);
    const pit = row.match(/\d+/g).findLastIndex((seeds) => seeds > 0) + 1;
    const heard = (await listener.press(digit(pit), /Envoyez le lien|Vous rejouez/)).join();
    if (heard.includes('Envoyez le lien')) return heard;
  }
}

test('a whole game by link, against a friend in another browser', async ({ listener }) => {
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const friend = { page: await browser.newPage({ reducedMotion: 'reduce' }) };
  await catchShares(friend.page);
  await listener.open('#game=ear&rules=kalah&position=3-3-3-3-3-3-3-3-3-3-3-3-0-0-S&opponent=link');
  await listener.page.evaluate(() => {
    navigator.share = async (data) => void (window.shared = data);
  });
  await tabToBoard(listener);
  for (let heard = ''; !END.test(heard);) {
    heard = await playTurn(listener);
    await tabTo(listener, /Envoyer mon coup/, END.test(heard) ? 'Tab' : 'shift+Tab');
    await listener.press('Return', END.test(heard) ? /^/ : /Nord doit répondre/);
    await friend.page.goto(await listener.page.evaluate(() => window.shared.url));
    if (END.test(heard)) break;
    await expect(friend.page.locator('[data-moves]')).toHaveAttribute(
      'data-moves',
      await listener.page.evaluate(() => document.querySelector('[data-moves]').dataset.moves),
    );
    await tabTo(listener, /trou \d,/);
    const { url } = await playAndSend(friend);
    await listener.page.open(url);
    heard = (await listener.hear(/À vous de jouer|gagnez? \d+ à|Match nul/)).join();
    expect(heard).toMatch(/Nord joue son trou \d/);
  }
  await expect(friend.page.locator('.result')).toBeVisible();
  await browser.close();
});

test('a whole match on the clock, through a restart', async ({ listener }) => {
  await listener.open('#opponent=friend');
  await tabTo(listener, /Nouvelle partie/);
  await listener.press('Return', /Fermer/);
  await tabTo(listener, /Plus de choix/);
  await listener.press('Return', /étendu/);
  await tabTo(listener, /Une partie/);
  for (const choice of [/3 parties/, /15 min/]) {
    // This is Orca's key for the next radio button.
    await tabTo(listener, choice, 'r');
    await listener.press('space', /sélectionné/);
  }
  await tabTo(listener, /Jouer bouton/);
  await listener.press('Return', /Partie 1 sur 3/);
  await listener.press(digit(1), /Sud joue son trou 1/);
  await listener.press(
    'c',
    /Il reste 15 minutes 5 secondes à Sud\. Il reste 1[45] minutes.* à Nord/,
  );
  await listener.expect('p', 'Pendule en pause.');

  await listener.page.open(listener.url);
  await listener.untilSilent();
  await listener.press('Tab', /^/);
  await listener.untilSilent();
  await tabTo(listener, /Trou \d de Nord/);
  await listener.expect('p', 'La pendule repart.');
  for (const [game, said] of [
    [2, /Nord gagne.*Sud a abandonné.*Match : Sud 0, Nord 1/],
    [3, /Nord gagne le match 2 à 0/],
  ]) {
    await chooseInMenu(listener, /Abandonner/, /boîte de dialogue|Fermer/);
    await tabTo(listener, /Sud abandonne/);
    await listener.press('Return', said);
    if (game === 3) break;
    await tabTo(listener, /Partie suivante/, 'shift+Tab');
    await listener.press('Return', /Partie 2 sur 3/);
    await listener.press(digit(1), /Nord joue son trou 1/);
  }
});
