import { html, nothing, svg } from 'lit';

import { ink, type Colour } from '../ui/theme.js';
import { fitText, textWidth } from './labels.js';

export interface Part {
  label: string;
  value: number;
  /** The value in words: "4.50 GiB". */
  text: string;
  colour: Colour;
  /** Drawn as a tint in an outline. */
  estimated?: boolean;
}

function block(
  { colour, estimated }: Part,
  x: number,
  y: number,
  width: number,
  height: number,
): unknown {
  return svg`<rect class="${ink(colour)} ${estimated ? 'tint guide' : 'solid'}" x=${x} y=${y}
    width=${Math.max(width, 0)} height=${height} rx="2" />`;
}

const ROW_PX = 38;

/** One bar a row from zero, each under its name and value. */
export function barChart(chart: {
  width: number;
  description: string;
  bars: readonly Part[];
  max?: number;
}): unknown {
  const { width, bars } = chart;
  const max = chart.max ?? Math.max(...bars.map(({ value }) => value));
  const row = (bar: Part, index: number) => {
    const y = index * ROW_PX;
    const length = bar.value > 0 ? Math.max(1.5, (width * bar.value) / max) : 0;
    return svg`<text y=${y + 13} font-size="13">${fitText(bar.label, (width - textWidth(bar.text, 13)) * 0.88)}</text>
      <text x=${width} y=${y + 13} font-size="13" font-weight="600" text-anchor="end">${bar.text}</text>
      <rect class="wash" y=${y + 19} width=${width} height="9" rx="2" />
      ${block(bar, 0, y + 19, length, 9)}`;
  };
  return html`<svg width=${width} height=${bars.length * ROW_PX} role="img" aria-label=${chart.description}>
    ${bars.map(row)}
  </svg>`;
}

const BAR_PX = 28;
const KEY_ROW_PX = 21;

/** Parts end to end, against a limit if there is one, with their names and values below. */
export function stackedBar(chart: {
  width: number;
  description: string;
  parts: readonly Part[];
  limit?: { value: number; label: string } | undefined;
}): unknown {
  const { width, limit } = chart;
  const parts = chart.parts.filter(({ value }) => value > 0);
  const total = parts.reduce((sum, { value }) => sum + value, 0);
  const pixels = (value: number) => (width * value) / Math.max(total, limit?.value ?? 0);
  const top = limit ? 24 : 2;

  let filled = 0;
  const blocks = parts.map((part) => {
    const start = pixels(filled);
    filled += part.value;
    return block(part, start, top, Math.max(pixels(part.value) - 1.5, 1), BAR_PX);
  });

  let [keyX, keyY] = [0, top + BAR_PX + 22];
  const keys = parts.map((part) => {
    const keyWidth = 15 + textWidth(`${part.label} ${part.text}`, 13);
    if (keyX > 0 && keyX + keyWidth > width) [keyX, keyY] = [0, keyY + KEY_ROW_PX];
    const x = keyX;
    keyX += keyWidth + 12;
    return svg`${block(part, x, keyY - 9.5, 10, 10)}
      <text x=${x + 15} y=${keyY} font-size="13">${part.label} <tspan font-weight="600">${part.text}</tspan></text>`;
  });

  const limitMark = ({ value, label }: { value: number; label: string }) => {
    const text = fitText(label, width);
    const fitsBefore = textWidth(text) <= pixels(value);
    return svg`<g class=${total > value ? ink('bad') : ''}>
      <line class="guide" stroke-width="2" x1=${pixels(value)} x2=${pixels(value)} y1=${top - 7} y2=${top + BAR_PX + 5} />
      <text font-weight="600" x=${fitsBefore ? pixels(value) : 0} y="12" text-anchor=${fitsBefore ? 'end' : 'start'}>${text}</text>
    </g>`;
  };
  return html`<svg width=${width} height=${keyY + 6} role="img" aria-label=${chart.description}>
    <rect class="wash" y=${top} width=${limit ? pixels(limit.value) : width} height=${BAR_PX} rx="2"></rect>
    ${blocks} ${limit ? limitMark(limit) : nothing} ${keys}
  </svg>`;
}
