// Pacing the start, so that the board comes first and no one task holds up a slow phone.

/** A tab that is out of sight draws nothing. */
const LATEST_MILLIS = 1000;
/** Other threads paint the frame, and a phone may have no core to spare for more. */
const PAINTING_MILLIS = 100;

/** @type {(value?: unknown) => void} */
let release;
const drawn = new Promise((resolve) => (release = resolve));
// No board will come, and the search for an update may be the cure.
addEventListener('awale-panic', () => release());

/** The board is in the document. */
export function beginDrawing() {
  // The next frame begins once this one is on its way to the screen.
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(release, PAINTING_MILLIS)));
  setTimeout(release, LATEST_MILLIS);
}

/** @param {() => void} then */
export function afterDrawing(then) {
  drawn.then(() => setTimeout(then));
}

/**
 * Unlike a timer, it is not delayed, even in a tab that is out of sight.
 * @param {() => void} then
 */
export function nextTask(then) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    then();
  };
  port2.postMessage(undefined);
}
