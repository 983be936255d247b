// The slow phone that the page's benchmarks stand in for.

export const THROTTLING = 4;
export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: 'en',
};

/** Throttling is relative, so the figures mean little without the processor's own speed. */
export function timeFixedWork() {
  const start = performance.now();
  Array.from({ length: 100_000 }, (_, index) => String((index * 7919) % 100_003)).sort();
  return Math.round(performance.now() - start);
}

export function medianAndWorst(delays) {
  const sorted = delays.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} / ${sorted.at(-1)}`;
}
