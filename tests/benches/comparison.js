// The samples of the two builds, and the table that sets them side by side.

const RESAMPLINGS = 2000;
/** With fewer pairs, resampling gives an interval that looks surer than it is. */
const LEAST_PAIRS = 8;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const ratioOf = (pairs) => median(pairs.map((it) => it[1])) / median(pairs.map((it) => it[0]));

/** The bootstrap draws whole pairs, because the two samples of a pair met the same noise. */
function interval(pairs) {
  if (pairs.length < LEAST_PAIRS) return 'too few pairs';
  const draw = () => pairs[Math.floor(Math.random() * pairs.length)];
  const ratios = Float64Array.from({ length: RESAMPLINGS }, () => ratioOf(pairs.map(draw))).sort();
  return [0.05, 0.95].map((share) => ratios[share * RESAMPLINGS].toFixed(2)).join(' to ');
}

function summary(values) {
  const figures = [median(values), Math.min(...values), Math.max(...values)];
  const [middle, least, most] = figures.map((it) => Math.round(10 * it) / 10);
  return `${middle} (${least}–${most})`;
}

export class Comparison {
  #measures = new Map();

  add(measure, build, ...values) {
    if (!values.every(Number.isFinite)) throw new Error(`${measure} was not measured: ${values}`);
    if (!this.#measures.has(measure)) this.#measures.set(measure, { baseline: [], current: [] });
    this.#measures.get(measure)[build.name].push(...values);
  }

  print() {
    const rows = [...this.#measures].map(([measure, { baseline, current }]) => {
      const pairs = baseline.map((value, rank) => [value, current[rank]]);
      const row = {
        baseline: summary(baseline),
        current: summary(current),
        ratio: ratioOf(pairs).toFixed(2),
        '90% interval': interval(pairs),
        pairs: pairs.length,
      };
      return [measure, row];
    });
    console.log('Median (least–most). The ratio is the current median over the baseline’s.');
    console.table(Object.fromEntries(rows));
  }
}
