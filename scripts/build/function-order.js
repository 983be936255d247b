// gzip only finds what it has seen in the last 32 KB. Putting each function of a wasm file after those
// that it shares code with therefore shortens the download, and changes nothing else.

const CODE_SECTION = 10;
const WINDOW_BYTES = 30_000;
/** Functions are compared by their runs of this many bytes. */
const RUN_BYTES = 7;
/** A run that more functions have than this is always in the window, and says nothing of likeness. */
const MOST_SHARERS = 200;

/**
 * @param {Buffer} wasm
 * @returns {string[]} The body of each function that is not imported, as one character for each byte.
 */
function functionBodies(wasm) {
  let at = 8;
  const number = () => {
    for (let [value, shift] = [0, 0]; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  };
  while (wasm[at++] !== CODE_SECTION) {
    const length = number();
    at += length;
  }
  number();
  return Array.from({ length: number() }, () => {
    const length = number();
    return wasm.toString('latin1', at, (at += length));
  });
}

/**
 * @param {string[]} bodies
 * @returns {{ sharers: number[], inWindow: number }[][]} For each function, the runs that it shares.
 */
function sharedRuns(bodies) {
  /** @type {Map<string, { sharers: number[], inWindow: number }>} */
  const known = new Map();
  const all = bodies.map((body, index) => {
    const runs = [];
    for (let at = 0; at + RUN_BYTES <= body.length; at++) {
      const bytes = body.slice(at, at + RUN_BYTES);
      const run = known.get(bytes) ?? { sharers: [], inWindow: 0 };
      if (run.sharers.at(-1) === index) continue;
      known.set(bytes, run);
      run.sharers.push(index);
      runs.push(run);
    }
    return runs;
  });
  const isTelling = (/** @type {number} */ sharers) => sharers > 1 && sharers <= MOST_SHARERS;
  return all.map((runs) => runs.filter((run) => isTelling(run.sharers.length)));
}

/**
 * Each step takes the function that has the largest share of its runs in the window.
 * @param {string[]} bodies
 * @returns {number[]} The indices of the functions, in their new order.
 */
function orderByLikeness(bodies) {
  const [runs, left] = [sharedRuns(bodies), new Set(bodies.keys())];
  const runsInWindow = new Int32Array(bodies.length);
  /** @type {(index: number, step: 1 | -1) => number} */
  const slide = (index, step) => {
    for (const run of runs[index]) {
      const wasIn = run.inWindow > 0;
      run.inWindow += step;
      if (wasIn !== run.inWindow > 0) for (const other of run.sharers) runsInWindow[other] += step;
    }
    return step * bodies[index].length;
  };
  const likeness = (/** @type {number} */ it) => runsInWindow[it] / (runs[it].length + RUN_BYTES);
  const order = [];
  for (let [oldest, bytes] = [0, 0]; left.size > 0;) {
    const next = [...left].reduce((best, it) => (likeness(it) > likeness(best) ? it : best));
    left.delete(next);
    order.push(next);
    bytes += slide(next, 1);
    while (bytes > WINDOW_BYTES && oldest < order.length - 1) bytes += slide(order[oldest++], -1);
  }
  return order;
}

/** @type {(value: number) => number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);
/** @type {(bytes: Iterable<number>) => number[]} */
const sized = (bytes) => [...leb128([...bytes].length), ...bytes];

/**
 * @param {Buffer} wasm A module whose functions have no names.
 * @returns {Buffer} The module with names that sort in the new order, for `--reorder-functions-by-name`.
 */
export function namedInOrderOfLikeness(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === 'function').length;
  /** @type {number[][]} */
  const names = [];
  orderByLikeness(functionBodies(wasm)).forEach((index, rank) => {
    const name = Buffer.from(`f${String(rank).padStart(6, '0')}`);
    names[index] = [...leb128(first + index), ...sized(name)];
  });
  const functionNames = [1, ...sized([...leb128(names.length), ...names.flat()])];
  const section = [0, ...sized([...sized(Buffer.from('name')), ...functionNames])];
  return Buffer.concat([wasm, Buffer.from(section)]);
}
