// The small pictures inside a block. Each colour is one path, so 256 heads redraw as fast as 8.
import { html, type TemplateResult } from 'lit';

import type { Variant } from '../types.js';

const WIDTH = 300;
export const MOST_HEADS_DRAWN = 256;
export const MOST_EXPERTS_DRAWN = 1024;

const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

function sharingPicture(
  width: number,
  height: number,
  isLatent: boolean,
  paths: Record<'queries' | 'links' | 'firsts' | 'seconds', string>,
): TemplateResult {
  return html`<svg class="sketch" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <path class="links" d=${paths.links} />
    <path class="query" d=${paths.queries} />
    <path class=${isLatent ? 'cache' : 'key'} d=${paths.firsts} />
    <path class=${isLatent ? 'rope' : 'value'} d=${paths.seconds} />
  </svg>`;
}

/**
 * Query heads above the KV heads that they share. With `latentShare`, all of them sit on one
 * latent, which takes that share of the bar beside its rotary key.
 */
export function headsPicture(
  queryHeads: number,
  kvHeads: number,
  latentShare?: number,
): TemplateResult {
  const perGroup = Math.min(Math.ceil(queryHeads / kvHeads), MOST_HEADS_DRAWN);
  const groups = Math.min(kvHeads, Math.floor(MOST_HEADS_DRAWN / perGroup));
  const rows = Math.ceil(groups / Math.max(1, Math.min(32, Math.floor(64 / perGroup))));
  const groupsPerRow = Math.ceil(groups / rows);
  const tiers = Math.ceil(perGroup / 64);
  const perTier = Math.ceil(perGroup / tiers);

  const groupWidth = WIDTH / groupsPerRow;
  const pitch = Math.min(14, (groupWidth - (perGroup > 1 ? 5 : 1)) / perTier);
  const [mark, fan] = [rows > 2 ? 7 : 10, perGroup > 1 ? 13 : 5];
  const rowHeight = tiers * (mark + 2) + fan + mark + 6;
  const storeWidth = latentShare === undefined ? Math.min(20, groupWidth * 0.7) : 120;
  const firstWidth = storeWidth * (latentShare ?? 0.5);

  let [queries, links, firsts, seconds] = ['', '', '', ''];
  for (let group = 0; group < groups; group++) {
    const centre = ((group % groupsPerRow) + 0.5) * groupWidth;
    const top = Math.floor(group / groupsPerRow) * rowHeight;
    const left = centre - (perTier * pitch) / 2;
    const fanTop = top + tiers * (mark + 2) - 2;
    for (let head = 0; head < perGroup; head++) {
      const x = left + ((head % perTier) + 0.5) * pitch;
      const y = top + Math.floor(head / perTier) * (mark + 2);
      queries += rect(x - 0.38 * pitch, y, 0.76 * pitch, mark);
      const foot =
        centre + ((x - centre) * storeWidth * 0.8) / Math.max(storeWidth, perTier * pitch);
      if (head < perTier) links += `M${x} ${fanTop}L${foot} ${fanTop + fan + 2}`;
    }
    const storeLeft = centre - storeWidth / 2;
    firsts += rect(storeLeft, fanTop + fan + 2, firstWidth - 0.4, mark);
    seconds += rect(
      storeLeft + firstWidth + 0.4,
      fanTop + fan + 2,
      storeWidth - firstWidth - 0.4,
      mark,
    );
  }
  const paths = { queries, links, firsts, seconds };
  return sharingPicture(WIDTH, rows * rowHeight - 6, latentShare !== undefined, paths);
}

/** Every expert as a cell, with as many lit as one token uses. Which ones is only an example. */
export function expertsPicture(experts: number, active: number): TemplateResult {
  const cells = Math.min(experts, MOST_EXPERTS_DRAWN);
  const columns = cells <= 16 ? cells : cells <= 64 ? 16 : cells <= 512 ? 32 : 64;
  const pitch = Math.min(26, WIDTH / columns);
  const left = (WIDTH - columns * pitch) / 2;
  const lit = new Set<number>();
  const picks = Math.min(active, cells);
  for (let pick = 0; pick < picks; pick++) {
    // One from each equal run, at an offset that the golden ratio keeps from lining up.
    const [start, end] = [
      Math.floor((pick * cells) / picks),
      Math.floor(((pick + 1) * cells) / picks),
    ];
    lit.add(start + Math.floor((((pick + 1) * 0.618) % 1) * (end - start)));
  }
  let [idle, busy] = ['', ''];
  for (let cell = 0; cell < cells; cell++) {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const square = rect(
      left + (column + 0.1) * pitch,
      (row + 0.1) * pitch,
      0.8 * pitch,
      0.8 * pitch,
    );
    if (lit.has(cell)) busy += square;
    else idle += square;
  }
  const height = Math.ceil(cells / columns) * pitch;
  return html`<svg class="sketch" viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">
    <path class="idle" d=${idle} />
    <path class="busy" d=${busy} />
  </svg>`;
}

/** Eight query heads with each variant's way of sharing, as the papers draw it. */
export function variantIcon(variant: Variant): TemplateResult {
  const stores = { mha: 8, gqa: 4, mqa: 1, mla: 1 }[variant];
  const isLatent = variant === 'mla';
  const half = isLatent ? 18 : 5;
  let [queries, links, firsts, seconds] = ['', '', '', ''];
  for (let head = 0; head < 8; head++) {
    const centre = ((Math.floor((head * stores) / 8) + 0.5) * 112) / stores;
    queries += rect(14 * head + 2, 0, 10, 9);
    links += `M${14 * head + 7} 9L${centre} 23`;
    firsts += rect(centre - half, 23, isLatent ? 30 : 4.6, 9);
    seconds += rect(centre + half - 4.6, 23, 4.6, 9);
  }
  return sharingPicture(112, 32, isLatent, { queries, links, firsts, seconds });
}
