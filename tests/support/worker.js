// What the browser tests and the benchmarks both do to the computer's worker.

/** The browser's own measure leaves out the memory of wasm. It must run before the wasm loads. */
export function exposeWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...source) => {
    const loaded = await instantiateStreaming(...source);
    self.memory = Object.values(loaded.instance.exports).find(
      (it) => it instanceof WebAssembly.Memory,
    );
    return loaded;
  };
}

/** The request for a move at that level, or for any other `topic` of src/protocol.rs. */
export const think = ({ level, topic = { move: level }, rules, start, moves = '', seed = 1 }) => ({
  think: { id: seed, seed, topic, rules, start, moves },
});

/** Starts a worker of the test's own. `ask(request)` in the page then gives its next reply. */
export async function startWorker(page) {
  const started = page.waitForEvent('worker');
  await page.evaluate(async () => {
    const worker = new Worker(new URL('worker.js', document.querySelector('script[src]').src));
    const reply = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    window.ask = (request) => (worker.postMessage(request), reply());
    await reply();
  });
  return started;
}

/** From here on, the worker's `stints` holds the timers by which it means to go on working. */
export function watchStints(worker) {
  return worker.evaluate(() => {
    const { setTimeout, clearTimeout } = self;
    self.stints = new Set();
    self.setTimeout = (work, millis) => {
      const timer = setTimeout(() => (self.stints.delete(timer), work()), millis);
      self.stints.add(timer);
      return timer;
    };
    self.clearTimeout = (timer) => (self.stints.delete(timer), clearTimeout(timer));
  });
}

export const isAtWork = (worker) => worker.evaluate(() => self.stints.size > 0);

export async function untilAtRest(worker) {
  while (await isAtWork(worker)) await new Promise((resolve) => setTimeout(resolve, 50));
}
