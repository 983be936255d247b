// Pacing the start, so that the board comes first and no one task holds up a slow phone.

/** A tab that is out of sight draws nothing. */
const LATEST_MILLIS = 1000;

/** @type {Promise<unknown> | undefined} */
let drawn;

/** @param {() => void} then */
export function afterDrawing(then) {
  drawn ??= new Promise((resolve) => {
    requestAnimationFrame(function wait() {
      // The next frame begins once this one is on its way to the screen.
      requestAnimationFrame(document.getElementById('loading') ? wait : resolve);
    });
    setTimeout(resolve, LATEST_MILLIS);
  });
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
