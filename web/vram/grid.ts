// What fits, for each usual weight format at each usual context.
import { html, nothing } from 'lit';

import type { Language } from '../messages/area.js';
import { deviceName, totalOf, type Panel } from './panel.js';
import { GIB } from './request.js';
import type { GridRow } from './types.js';

const oneDecimal: Partial<Record<Language, Intl.NumberFormat>> = {};

/** At most four characters, which is what a phone has room for. */
function gibText(language: Language, gib: number): string {
  if (gib >= 99.95) return String(Math.round(gib));
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (oneDecimal[language] ??= new Intl.NumberFormat(language, digits)).format(gib);
}

function cell(
  panel: Panel,
  row: GridRow,
  { context, used, spare }: GridRow['cells'][number],
): unknown {
  const { t, answer, runtime, change } = panel;
  let outcome: 'fits' | 'short' | 'refused' | 'minimum' =
    runtime === 'minimum' ? 'minimum' : 'fits';
  if (spare < 0) outcome = 'short';
  if (row.refused) outcome = 'refused';
  const sign = { fits: '✓', short: '✕', refused: '–', minimum: '?' }[outcome];
  const shown = gibText(t.language, used / GIB);
  const label = t(`cell.${outcome}`, {
    weights: formatName(panel, row),
    context,
    shown,
    amount: totalOf(panel, Math.abs(spare)),
  });
  const select = () => {
    change({ weights: row.weights, context });
  };
  const chosen = row.weights === answer.setup.weights && context === answer.setup.context;
  return html`<td>
    <button type="button" class=${outcome} aria-label=${label} aria-current=${chosen} @click=${select}>
      <span class="mark">${sign}</span>${shown}
    </button>
  </td>`;
}

function formatName({ t, runtime }: Panel, { weights }: GridRow): string {
  if (weights !== 'auto') return weights;
  return runtime === 'llama.cpp' ? 'BF16' : t('grid.auto');
}

export function grid(panel: Panel): unknown {
  const { t, answer } = panel;
  const columns = answer.grid?.[0]?.cells;
  if (!answer.grid || !columns) return nothing;
  const title = t('grid.title', { device: deviceName(panel) });
  const beyond = columns.some((column) => column.beyond);
  return html`<figure>
    <figcaption class="figure-title">${title}</figcaption>
    <table class="grid">
      <thead>
        <tr>
          <th scope="col">${t('quantity.weights')}</th>
          ${columns.map(
            (column) =>
              html`<th scope="col">${t.tokensShort(column.context)}${column.beyond ? '*' : ''}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${answer.grid.map(
          (row) =>
            html`<tr>
              <th scope="row">${formatName(panel, row)}<small>${t.bytesShort(row.bytes)}</small></th>
              ${row.cells.map((one) => cell(panel, row, one))}
            </tr>`,
        )}
      </tbody>
    </table>
    <p class="note">
      ${t('grid.note', { limit: answer.fit?.limit ?? 0 })}
      ${beyond ? t('grid.beyond', { declared: answer.declaredContext ?? 0 }) : nothing}
    </p>
  </figure>`;
}
