// The samples of the two builds, and the table that sets them side by side.

const RESAMPLINGS = 2000;
/** With fewer pairs, resampling gives an interval that looks surer than it is. */
const LEAST_PAIRS = 8;

/**
 * Samples that were rounded to a `step` are taken to be spread evenly over it. Their median would
 * otherwise jump by a whole step when one sample changes.
 */
function median(values, step) {
  const sorted = values.toSorted((a, b) => a - b);
  const spread = sorted.map((value, rank) => {
    const [first, last] = [sorted.indexOf(value), sorted.lastIndexOf(value)];
    return value + (step * (rank - (first + last) / 2)) / (last - first + 1);
  });
  return (spread[(spread.length - 1) >> 1] + spread[spread.length >> 1]) / 2;
}

function ratioOf(pairs, step) {
  const medianOf = (side) =>
    median(
      pairs.map((it) => it[side]),
      step,
    );
  return medianOf(1) / medianOf(0);
}

/** The bootstrap draws whole pairs, because the two samples of a pair met the same noise. */
function interval(pairs, step) {
  if (pairs.length < LEAST_PAIRS) return 'too few pairs';
  const draw = () => pairs[Math.floor(Math.random() * pairs.length)];
  const ratios = Float64Array.from({ length: RESAMPLINGS }, () =>
    ratioOf(pairs.map(draw), step),
  ).sort();
  return [0.05, 0.95].map((share) => ratios[share * RESAMPLINGS].toFixed(2)).join(' to ');
}

function summary(values, step) {
  const figures = [median(values, step), Math.min(...values), Math.max(...values)];
  const [middle, least, most] = figures.map((it) => Math.round(10 * it) / 10);
  return `${middle} (${least}–${most})`;
}

export class Comparison {
  #measures = new Map();
  #step;

  /** The browser has rounded the samples to multiples of `step`, if one is given. */
  constructor(step = 0) {
    this.#step = step;
  }

  add(measure, build, ...values) {
    if (!values.every(Number.isFinite)) throw new Error(`${measure} was not measured: ${values}`);
    if (!this.#measures.has(measure)) this.#measures.set(measure, { baseline: [], current: [] });
    this.#measures.get(measure)[build.name].push(...values);
  }

  print() {
    const rows = [...this.#measures].map(([measure, { baseline, current }]) => {
      const pairs = baseline.map((value, rank) => [value, current[rank]]);
      const row = {
        baseline: summary(baseline, this.#step),
        current: summary(current, this.#step),
        ratio: ratioOf(pairs, this.#step).toFixed(2),
        '90% interval': interval(pairs, this.#step),
        pairs: pairs.length,
      };
      return [measure, row];
    });
    console.log('Median (least–most). The ratio is the current median over the baseline’s.');
    console.table(Object.fromEntries(rows));
  }
}
