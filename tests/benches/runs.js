// How many times a benchmark repeats its measures.

/** Gives the RUNS variable if it is set, and otherwise the benchmark's usual number. */
export function runsOr(usual) {
  const runs = Number(process.env.RUNS || usual);
  if (!Number.isInteger(runs) || runs < 1) throw new Error('RUNS must be a whole number above 0');
  return runs;
}
