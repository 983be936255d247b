// After 16 ms of work, Yew leaves the rest of a drawing to a timer. A slow phone then paints a board
// that is half redrawn, and takes taps on it. Yew has no setting for this, so its timer is replaced.

/** The other import of `setTimeout` is gloo's, which is wrapped to catch errors. */
const YEWS_TIMER = /(?<=__wbg_setTimeout_\w+: function\(arg0, arg1\) {\s+const ret = )[^;]+/g;

/**
 * @param {string} glue What wasm-bindgen wrote for a program that uses Yew.
 * @returns {string} The same, where a drawing and its effects take one task.
 */
export function withWholeFrames(glue) {
  if (glue.match(YEWS_TIMER)?.length !== 1) throw new Error('Yew’s timer is not in the glue');
  return glue.replace(YEWS_TIMER, 'queueMicrotask(arg0)');
}
