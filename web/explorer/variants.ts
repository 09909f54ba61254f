// The same model with MHA, GQA, MQA and MLA.
import { html, nothing, type TemplateResult } from 'lit';

import { barChart, figure } from '../charts/index.js';
import { attentionDiagram } from './diagram/layer.js';
import { variantIcon } from './diagram/pictures.js';
import { figureText, type Headline } from './headline.js';
import type { Overview, VariantRow } from './types.js';
import type { T } from './words.js';

export interface Variants {
  readonly model: Overview;
  readonly rows: readonly VariantRow[];
  readonly context: number;
  readonly onChoose: (row: VariantRow) => void;
}

const acronym = (row: VariantRow): string => row.variant.toUpperCase();

function variantButton(t: T, row: VariantRow, { model, onChoose }: Variants): TemplateResult {
  const { kvHeads: heads, latentDims: latent = 0, rotaryKeyDims: rotary = 0 } = row;
  return html`<button
    type="button"
    data-variant=${row.variant}
    aria-pressed=${row.variant === model.variant}
    @click=${() => {
      onChoose(row);
    }}
  >
    <span class="heading">
      <b>${acronym(row)}</b>${row.whatIf ? html`<span class="tag">${t('whatIf')}</span>` : nothing}
    </span>
    ${variantIcon(row.variant)}
    <small>${heads === undefined ? t('variant.latent', { latent, rotary }) : t('variant.heads', { heads })}</small>
    <span>${t.rich('variant.cache', { bytes: figureText(t, model, 'cacheBytesPerToken', row.figures) })}</span>
  </button>`;
}

function variantFigure(t: T, name: Headline, { model, rows, context }: Variants): unknown {
  const title = t(`figure.${name}`, { context });
  const colour = name === 'cacheBytes' ? 'kv-cache' : name === 'params' ? 'weights' : 'compute';
  const bars = rows.map(
    (row) =>
      ({
        label: row.whatIf ? `${acronym(row)} (${t('whatIf')})` : acronym(row),
        value: row.figures[name],
        text: figureText(t, model, name, row.figures),
        colour,
        estimated: row.whatIf,
      }) as const,
  );
  return figure(t, {
    title,
    fileName: `ropescope-variants-${name}`,
    picture: (width) => barChart({ width, description: title, bars }),
    table: () => ({
      head: [t('tab.variants'), t('breakdown.exact')],
      rows: bars.map(({ label, value }) => [label, t.number(value)]),
    }),
  });
}

export function variants(t: T, options: Variants): TemplateResult {
  const { model, rows } = options;
  if (rows.length === 0) return html`<p class="notice">${t('variant.none')}</p>`;
  const latent = rows.find((row) => row.variant === 'mla')?.figures;
  const shown: Headline[] = ['cacheBytes', 'decodeFlops', 'prefillFlops', 'params'];
  return html`<div class="variants" role="group" aria-label=${t('tab.variants')}>
      ${rows.map((row) => variantButton(t, row, options))}
    </div>
    ${attentionDiagram(t, model.diagram)}
    <div class="columns bars">${shown.map((name) => variantFigure(t, name, options))}</div>
    <p class="note">
      ${latent ? t('variant.absorbed', { flops: latent.absorbedFlops }) : nothing} ${t('variant.quality')}
    </p>`;
}
