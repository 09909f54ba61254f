export type SliderScale = 'linear' | 'log' | 'tokens';

// Round values within one doubling or one decade.
const LADDERS = {
  tokens: { base: 2, rungs: [1, 1.25, 1.5, 1.75] },
  log: { base: 10, rungs: [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8] },
};

/** The round values that a logarithmic slider stops at, with its ends and any landmarks. */
export function stopsBetween(
  scale: keyof typeof LADDERS,
  min: number,
  max: number,
  landmarks: readonly number[] = [],
): number[] {
  const { base, rungs } = LADDERS[scale];
  const stops = [min, max, ...landmarks];
  for (let power = Math.floor(Math.log(min) / Math.log(base)); base ** power < max; power++) {
    stops.push(...rungs.map((rung) => Number((rung * base ** power).toPrecision(12))));
  }
  return [...new Set(stops)].filter((stop) => stop >= min && stop <= max).sort((a, b) => a - b);
}

export function nearestIndex(stops: readonly number[], value: number): number {
  const distances = stops.map((stop) => Math.abs(stop - value));
  return distances.indexOf(Math.min(...distances));
}
