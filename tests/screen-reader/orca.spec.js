// What the real Orca says. Its own words are those of Orca 43.
import { recordAnnouncements } from '../support/page.js';
import { expect, test } from './fixtures.js';
import { MY_TURN, chooseInMenu, digit, tabTo, tabToBoard } from './keys.js';

for (const rules of ['oware', 'kalah']) {
  test(`a whole game of ${rules} by ear: each ply is spoken once, and nothing else`, async ({
    listener,
  }) => {
    await listener.open(`#rules=${rules}&opponent=3`);
    await tabToBoard(listener);
    const announced = await recordAnnouncements(listener.page);
    const plies = [];
    for (let turn = 0; !/gagnez? \d+ à|Match nul/.test(plies.at(-1)); turn++) {
      const [row] = await listener.press('m', /Votre rangée/);
      const pits = row.match(/\d+/g).flatMap((seeds, index) => (seeds > 0 ? [index + 1] : []));
      // The pit nearest to the other row is the likeliest to feed it.
      const pit = /nourrir/.test(plies.at(-1)) ? pits.at(-1) : pits[turn % pits.length];
      const heard = await listener.press(digit(pit), MY_TURN);
      expect([row, ...heard]).toEqual(await announced());
      plies.push(...heard);
    }

    const letter = (ply) => (/^Vous/.test(ply) ? 'ABCDEF' : 'abcdef')[ply.match(/\d/) - 1];
    const moves = () => document.querySelector('[data-moves]').dataset.moves;
    expect(await listener.page.evaluate(moves)).toBe(plies.map(letter).join(''));
    expect(plies.length).toBeGreaterThan(15);
  });
}

test.describe('with the sowing shown', () => {
  test.use({ motion: 'no-preference' });

  test('the first minute', async ({ listener }) => {
    await listener.open('');
    expect(await tabToBoard(listener)).toEqual([
      'Trous. Le point d’interrogation liste les touches. barre d’outils',
      'Votre trou 1, 4 graines bouton.',
      'Finit dans votre trou 5.',
      'Mode focus',
    ]);
    await listener.expect(
      'Up',
      'Trou 6 de l’ordinateur, 4 graines bouton grisé.',
      'Finit dans votre trou 4.',
    );
    await listener.expect('Down', 'Votre trou 1, 4 graines bouton.', 'Finit dans votre trou 5.');
    await listener.expect('Right', 'Votre trou 2, 4 graines bouton.', 'Finit dans votre trou 6.');
    const reply = 'L’ordinateur joue son trou 3 : 4 graines, jusqu’à votre trou 1.';
    await listener.expect(
      'Return',
      'Vous jouez votre trou 2 : 4 graines, jusqu’à votre trou 6. Au tour de l’ordinateur.',
      `${reply} À vous de jouer.`,
    );
    await listener.expect('a', 'Rangée de l’ordinateur : 4, 4, 0, 5, 5, 5.');
    await listener.expect('r', `${reply} À vous de jouer.`);
    // Orca drops a message that equals the one before, unless the page sees to it.
    for (let time = 0; time < 3; time++)
      await listener.expect('s', 'Score : vous 0, l’ordinateur 0.');
    await listener.expect('t', 'Votre rangée n’est pas menacée.');
    await listener.expect('Return', 'Trou vide.');

    for (const [key, title] of [
      ['question', 'Touches du clavier'],
      ['l', 'Liste des coups'],
    ]) {
      await listener.expect(key, `${title} boîte de dialogue`, 'Fermer bouton.', 'Mode navigation');
      await listener.press('Down', /Jouer ce trou|À vous de jouer/);
      // Orca says that it leaves a list only if that is still there when it looks.
      const heard = await listener.press('Escape', 'Mode focus');
      expect(heard.filter((it) => it !== 'sortie de la liste.')).toEqual([
        'Trous barre d’outils',
        'Votre trou 2, 0 graine bouton grisé.',
        'Trou vide.',
        'Mode focus',
      ]);
    }
    await listener.expect('z', 'Coup annulé (trou 2). À vous de jouer.');
  });
});

test('the focus is spoken when a notice or a panel goes, and only where it is', async ({
  listener,
}) => {
  await listener.open('#rules=zzz');
  await tabTo(listener, /Nouvelle partie/);
  // Orca may leave out the sheet's name, which is that of the button that it has just spoken.
  await listener.press('Return', /boîte de dialogue[^]*Fermer/);
  await listener.press('Tab', /Awalé/);
  await listener.press('Escape', /Nouvelle partie bouton/);
  await tabTo(listener, /Fermer bouton/, 'shift+Tab');
  await listener.press('Return', /Votre trou 1[^]*Mode focus/);
  await listener.press(digit(1), MY_TURN);
});

test('the read-outs are one stop after the pits', async ({ listener }) => {
  await listener.open('#position=1-2-4-4-4-4-4-4-4-4-4-2-3-4-S');
  await tabToBoard(listener);
  await listener.press('End', /Votre trou 6/);
  await listener.expect('Tab', 'Lire la partie barre d’outils', 'Ma rangée bouton.');
  await listener.expect('Return', 'Votre rangée : 1, 2, 4, 4, 4, 4.');
  await tabTo(listener, /Menaces/, 'Right');
  await listener.expect('Return', 'Votre rangée est menacée aux trous 1 et 2.');
  await listener.press('Up', /Votre trou 1/);
});

test('a game is chosen in the sheet, and the bar leads to each main screen', async ({
  listener,
}) => {
  await listener.open('');
  await tabTo(listener, /Nouvelle partie/);
  await listener.press('Return', /Fermer/);
  await listener.press('Tab', /Awalé.*Afrique/);
  await tabTo(listener, /Kalah.*Mancala/, 'Down');
  await listener.press('space', /sélectionné/);
  await tabTo(listener, /Jouer bouton/);
  const start = await listener.press('Return', /Nouvelle partie : Kalah/);
  expect(start.join()).toMatch(/Votre trou 1/);
  for (const link of ['Apprendre', 'Problèmes', 'Parties']) {
    await tabTo(listener, new RegExp(`${link} lien`), 'shift+Tab');
    const heard = await listener.press('Return', /en-tête niveau 1|cliquable/);
    const title = await listener.page.evaluate(() => document.querySelector('h1').textContent);
    expect(heard.join()).toContain(title.replaceAll('\u00a0', ' '));
  }
  await tabTo(listener, /Jouer lien/, 'shift+Tab');
  await listener.press('Return', /Votre trou 1/);
});

test('erasing asks its question aloud, and says that it is done', async ({ listener }) => {
  await listener.open('#moves=Ff');
  await chooseInMenu(listener, /Options/, /Fermer/);
  await tabTo(listener, /Tout effacer/);
  await listener.press('Return', /ne rien changer[^]*Effacer pour de bon/);
  await listener.press('shift+Tab', /Oui, effacer/);
  const heard = await listener.press('Return', /Tout est effacé/);
  expect(heard).toContain('Tout effacer bouton.');
});

test('a hint, a review and a second try, by ear', async ({ listener }) => {
  await listener.open('#rules=kalah&position=0-0-3-0-2-1-1-0-4-0-2-1-17-17-S&moves=C');
  await tabToBoard(listener);
  await listener.press('h', /Jouez le trou \d/);
  await chooseInMenu(listener, /Analyser la partie/, /contre.*en-tête/);
  await listener.press('Prior', /Début de la partie/);
  await tabTo(listener, /Trou 1 de l’ordinateur/);
  await listener.press('h', /trou \d.*prouvé/);
  await tabTo(listener, /Faire le bilan/);
  await listener.press('Return', /Bilan terminé/);
  await tabTo(listener, /Voir bouton/);
  await listener.press('Return', /expose le trou 5[^]*Prise de 4[^]*Début de la partie/);
  // That mistake was the computer's, so its puzzle is opened by its address.
  await listener.page.open(`${listener.url}#/puzzles/kalah/0-0-3-0-2-1-1-0-4-0-2-1-17-17-S/--c-40`);
  await listener.untilSilent();
  await tabToBoard(listener);
  await listener.press(digit(6), /Résolu/);
});

test('a comment, the next opponent, the progress and Today, by ear', async ({ listener }) => {
  await listener.open('#position=5-0-0-0-0-1-1-0-0-0-0-8-23-10-S');
  await tabToBoard(listener);
  await listener.press(digit(6), MY_TURN);
  await tabTo(listener, /Calebasse/);
  await listener.page.open(`${listener.url}#/analysis`);
  await listener.untilSilent();
  await tabTo(listener, /Annoter/);
  await listener.press('Return', /développé|étendu/);
  await listener.press('Tab', /Commentaire.*coup 1/);
  await listener.page.open(`${listener.url}#/games`);
  await listener.untilSilent();
  // The focus comes back to the game that was left, which is after the progress.
  await tabTo(listener, /Progression/, 'shift+Tab');
  await listener.page.open(`${listener.url}#/puzzles/oware`);
  await listener.untilSilent();
  await tabTo(listener, /facile du jour.*graines en 1 coup/);
});

test('a lesson with a wrong move, then a puzzle, by ear', async ({ listener }) => {
  await listener.open('');
  await tabTo(listener, /Apprendre à jouer/);
  const opening = await listener.press('Return', /Votre rangée : 4, 4/);
  expect(opening.join(' ')).toMatch(/Leçon 1 sur 8 : Semer.*trou 3/);
  await listener.press('Tab', /Votre trou 1/);
  await listener.expect(
    digit(5),
    'Pas tout à fait. Ce n’est pas le trou à l’étoile. Vous jouez votre trou 5 : 4 graines, jusqu’au trou 3 adverse.',
    'Coup annulé. Réessayez !',
  );
  await listener.expect(
    digit(3),
    'Bravo ! Les graines tombent une à une dans les trous suivants, en sens inverse des aiguilles d’une montre. Vous jouez votre trou 3 : 4 graines, jusqu’au trou 1 adverse.',
  );
  await listener.press('y', /Leçon 2 sur 8[^]*Prenez 2 graines/);
  await tabTo(listener, /Solution/);
  await listener.press('Return', /Voici la solution[^]*coup à trouver[^]*Prise de 2 graines/);
  await listener.press('Next', /Leçon 3 sur 8.*en-tête[^]*Prenez 7 graines/);

  await listener.page.open(`${listener.url}#/puzzles/oware`);
  await listener.untilSilent();
  await tabTo(listener, /débutant.*sur 24/i);
  await listener.press('Return', /Problème 1 [^]*\d+ graines en 1 coup/);
  await listener.press('Tab', /Votre trou 1/);
  await listener.press('h', /Indice : la dernière graine tombe/);
  const [answer] = await listener.press('h', /Jouez le trou \d/);
  await listener.press(digit(Number(answer.match(/\d/))), /Résolu/);
});

test('a chain of extra turns is spoken ply by ply, while old messages leave the log', async ({
  listener,
}) => {
  await listener.open('#rules=kalah&position=2-4-4-4-4-4-6-5-4-3-2-1-3-2-S&opponent=6');
  await tabToBoard(listener);
  const announced = await recordAnnouncements(listener.page);
  const heard = await listener.press('Return', MY_TURN);
  expect(heard).toEqual(await announced());
  expect(heard.filter((ply) => ply.endsWith('Il rejoue.')).length).toBeGreaterThan(8);
});

test('an Avalanche relay is one message', async ({ listener }) => {
  await listener.open('#rules=avalanche&opponent=1');
  await tabToBoard(listener);
  const heard = await listener.press(digit(6), /Vous rejouez/);
  expect(heard).toEqual([expect.stringMatching(/avalanche de 3 semis, jusqu’au grenier/)]);
});

test.describe('in English', () => {
  test.use({ language: 'en', layout: 'us' });

  test('between friends, the ply is spoken whole, and so is the pit that gets the focus', async ({
    listener,
    engine,
  }) => {
    await listener.open('#rules=mangala&opponent=friend');
    await tabToBoard(listener);
    const pit = 'North’s pit 1, 4 stones push button.';
    const ply = 'South plays pit 1: 4 stones, ending in South’s pit 4. North’s turn.';
    if (engine === 'Firefox') {
      // It reports the two in either order, and the description that the page is withdrawing.
      const heard = await listener.press('space', /^(?=[^]*push button)[^]*North’s turn/);
      expect(heard.sort()).toEqual(['Ends in North’s pit 4.', pit, ply]);
    } else {
      await listener.expect('space', pit, ply);
    }
    await listener.expect(
      digit(4),
      'North plays pit 4: 4 stones, ending in the store. Score: South 0, North 1. North plays again.',
    );
  });
});
