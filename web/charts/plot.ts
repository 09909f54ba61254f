import { svg } from 'lit';

import { common } from '../messages/en/common.js';
import { words, type Locale } from '../messages/words.js';
import { domainOf, isLog, ticksOf, type Axis } from './axes.js';
import { fitText, textWidth, type Point } from './labels.js';
import { createScale, type Scale } from './scale.js';

/** The area inside the axes, in pixels, and the scales onto it. */
export interface Plot {
  x: Scale;
  y: Scale;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const MARGIN_PX = { top: 28, bottom: 40, right: 6, tickGap: 8 };
const Y_TICK_SPACING_PX = 34;

/** Fits axes around the points, and draws them. */
export function layOutPlot(
  { language }: Locale,
  size: { width: number; height: number },
  axes: { x: Axis; y: Axis },
  points: readonly Point[],
): { plot: Plot; drawnAxes: unknown } {
  const { width, height } = size;
  const [top, bottom, right] = [MARGIN_PX.top, height - MARGIN_PX.bottom, width - MARGIN_PX.right];
  const widest = (axis: Axis, ticks: number[]) =>
    Math.max(0, ...ticks.map((tick) => textWidth(axis.format(tick))));

  const yDomain = domainOf(
    axes.y,
    points.map(([, y]) => y),
    0.08,
  );
  const yTicks = ticksOf(
    axes.y,
    yDomain,
    Math.max(2, Math.floor((bottom - top) / Y_TICK_SPACING_PX) + 1),
  );
  // In steps, so that the plot does not shiver as a slider changes the ticks.
  const left = Math.ceil(widest(axes.y, yTicks) / 12) * 12 + MARGIN_PX.tickGap;
  const xDomain = domainOf(
    axes.x,
    points.map(([x]) => x),
  );
  const xTickPx = Math.max(widest(axes.x, ticksOf(axes.x, xDomain, 12)) + 14, 44);
  const xTicks = ticksOf(
    axes.x,
    xDomain,
    Math.max(2, Math.min(12, Math.floor((right - left) / xTickPx))),
  );
  const [x, y] = [
    createScale(isLog(axes.x), xDomain, [left, right]),
    createScale(isLog(axes.y), yDomain, [bottom, top]),
  ];

  const title = (axis: Axis) =>
    fitText(
      isLog(axis) ? words(common, language)('axis.log', { title: axis.title }) : axis.title,
      width,
    );
  const xTick = (tick: number) => {
    const label = axes.x.format(tick);
    const labelX = Math.min(x(tick), width - textWidth(label) / 2);
    return svg`<line class="axis-line" x1=${x(tick)} x2=${x(tick)} y1=${bottom} y2=${bottom + 4} />
      <text x=${labelX} y=${bottom + 17} text-anchor="middle">${label}</text>`;
  };
  const yTick = (tick: number) =>
    svg`<line class="gridline" x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)} />
      <text x=${left - MARGIN_PX.tickGap} y=${y(tick) + 4} text-anchor="end">${axes.y.format(tick)}</text>`;
  const drawnAxes = svg`<g class="axis">
    <text x="0" y="12">${title(axes.y)}</text>
    ${yTicks.map(yTick)}
    <line class="axis-line" x1=${left} x2=${right} y1=${bottom} y2=${bottom} />
    ${xTicks.map(xTick)}
    <text x=${width} y=${height - 4} text-anchor="end">${title(axes.x)}</text>
  </g>`;
  return { plot: { x, y, left, right, top, bottom }, drawnAxes };
}
