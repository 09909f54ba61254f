type Span = readonly [number, number];

/** From a value to pixels. */
export interface Scale {
  (value: number): number;
  /** Stops at the ends of the axis. */
  clamped: (value: number) => number;
  /** The value at a pixel, or at the nearest end of the axis. */
  invert: (px: number) => number;
}

const withinUnit = (share: number) => Math.min(Math.max(share, 0), 1);

export function createScale(log: boolean, domain: Span, [startPx, endPx]: Span): Scale {
  const [warp, unwarp] = log ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = [warp(domain[0]), warp(domain[1])];
  const shareOf = (value: number) => (high === low ? 0.5 : (warp(value) - low) / (high - low));
  const pixels = (share: number) => startPx + share * (endPx - startPx);
  return Object.assign((value: number) => pixels(shareOf(value)), {
    clamped: (value: number) => pixels(withinUnit(shareOf(value))),
    invert: (px: number) =>
      unwarp(low + withinUnit((px - startPx) / (endPx - startPx)) * (high - low)),
  });
}
