import { html, nothing, svg } from 'lit';

import { figure, fitText } from '../../charts/index.js';
import { ink } from '../../ui/theme.js';
import type { Panel, RopeWords } from '../panel.js';
import type { Pairs } from '../queries.js';
import { point } from './parts.js';

export interface Head extends Pick<Pairs, 'headDims' | 'rotatedDims'> {
  name: string;
}

const STRIP = { top: 20, height: 30, row: 88 };

function strip(
  t: RopeWords,
  { name, headDims, rotatedDims }: Head,
  pairPx: number,
  width: number,
): unknown {
  const [pairs, turning] = [Math.ceil(headDims / 2), Math.ceil(rotatedDims / 2)];
  const cell = (_: unknown, pair: number) => {
    const turns = pair < turning;
    return svg`<rect class="solid ${ink(turns ? 'accent' : 'baseline')}" x=${pair * pairPx} y=${STRIP.top}
      width=${pairPx * 0.78} height=${STRIP.height} fill-opacity=${turns ? 1 - (0.55 * pair) / turning : 0.25} />`;
  };
  const labelY = STRIP.top + STRIP.height + 16;
  const still = headDims - rotatedDims;
  return svg`<text y="13" font-size="13" font-weight="600">${fitText(name, width)}</text>
    ${Array.from({ length: pairs }, cell)}
    <text class=${ink('accent')} y=${labelY} font-weight="600">${t('head.rotated', { dims: rotatedDims })}</text>
    ${
      still > 0
        ? svg`<text class=${ink('muted')} x=${pairs * pairPx} y=${labelY} text-anchor="end" font-weight="600">
            ${t('head.still', { dims: still })}</text>`
        : nothing
    }`;
}

/** Heads one above another, to the same scale. */
export function headStrips(t: RopeWords, heads: readonly Head[], width: number): unknown {
  const widestPairs = Math.ceil(Math.max(...heads.map(({ headDims }) => headDims)) / 2);
  const description = heads.map((head) => t('head.described', { ...head })).join(' ');
  const row = (head: Head, index: number) =>
    svg`<g transform="translate(0 ${index * STRIP.row})">${strip(t, head, width / widestPairs, width)}</g>`;
  const height = heads.length * STRIP.row - 14;
  return html`<svg width=${width} height=${height} role="img" aria-label=${description}>${heads.map(row)}</svg>`;
}

export function headsFigure(t: RopeWords, heads: readonly Head[]): unknown {
  return figure(t, {
    title: t('head.title'),
    hideTitle: true,
    fileName: 'rope-head',
    caption: t('head.caption'),
    picture: (width) => headStrips(t, heads, width),
    table: () => ({
      head: ['', t('head.dims'), t('head.rotated-dims')],
      rows: heads.map(({ name, headDims, rotatedDims }) => [name, headDims, rotatedDims]),
    }),
  });
}

export function headPicture({ t, ask, table }: Panel): unknown {
  const { headDims, rotatedDims, pairs } = ask.pairs({ table });
  const values = { headDims, rotatedDims, pairs: pairs.length };
  return [
    point(t.rich(rotatedDims < headDims ? 'head.point.part' : 'head.point.whole', values)),
    headsFigure(t, [{ name: t('head.one'), headDims, rotatedDims }]),
  ];
}
