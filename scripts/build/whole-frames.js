// After 16 ms of work, Yew leaves the rest of a render to a timer. A slow phone then paints a board
// that is half redrawn, and takes taps on it. Yew has no setting for this, so its timer is
// replaced.

/**
 * This pattern misses gloo's import of `setTimeout`, because that one is wrapped to catch errors.
 */
const YEWS_TIMER = /(?<=__wbg_setTimeout_\w+: function\(arg0, arg1\) {\s+const ret = )[^;]+/g;

/**
 * @param {string} glue The JavaScript that wasm-bindgen generated for the page.
 * @returns {string} The glue, changed so that a render and its effects run in one task.
 */
export function withWholeFrames(glue) {
  if (glue.match(YEWS_TIMER)?.length !== 1) throw new Error('Yew’s timer is not in the glue');
  return glue.replace(YEWS_TIMER, 'queueMicrotask(arg0)');
}
