// How a listener finds their way by keyboard.

/** The top row's keycode: on AZERTY, this is the key without Shift. */
export const digit = (number) => String(9 + number);
export const MY_TURN = /(À vous de jouer|Vous rejouez)\.|\d+ à \d+|partout/;

/** Presses Tab, or another key, until Orca says the name. Returns what it said then. */
export async function tabTo(listener, name, key = 'Tab') {
  for (let stop = 0; stop < 40; stop++) {
    const heard = await listener.press(key, /^(?!\[cut off\])./m);
    if (name.test(heard.join())) return heard;
  }
  throw new Error(`${key} does not reach ${name}`);
}

export const tabToBoard = (listener) => tabTo(listener, /trou 1,|pit 1,/);

export async function chooseInMenu(listener, name, last) {
  await tabTo(listener, /^Menu|,Menu/);
  await listener.press('Return', /Fermer/);
  await tabTo(listener, name);
  return listener.press('Return', last);
}
