// Each figure with its formula, this model's numbers in it, and where they came from.
import { html, nothing } from 'lit';

import type { Source } from '../engine/types.js';
import type { vram } from '../messages/en/vram.js';
import type { Key } from '../messages/words.js';
import { fold } from '../ui/controls/index.js';
import { ink, type Colour } from '../ui/theme.js';
import {
  bytesOf,
  COLOURS,
  marked,
  quantitiesOf,
  rangeText,
  rateText,
  totalOf,
  type Panel,
} from './panel.js';
import type { Fit, Quantity, Speed } from './types.js';

// The config keys that bear on each figure.
const KEYS: Record<Quantity | 'flops', RegExp | undefined> = {
  weights: /size|layers?$|expert|head|dim|rank|tie_|n_embd|d_model/,
  kv: /layers?$|^(?!.*(linear|mamba)_).*head|window|chunk|kv_lora|pattern|interval|shared_layers/,
  state: /layers?$|linear_|mamba|conv|state|ssm|expand/,
  compute: /vocab|hidden_size|intermediate|per_tok|attention_heads|n_embd|d_model/,
  overhead: undefined,
  flops: /size|layers?$|per_tok|head|window/,
};

const line = (formula: unknown, result?: string) =>
  html`<li><span>${formula}</span>${result ? html`<b>${result}</b>` : nothing}</li>`;

function terms({ t, answer }: Panel, quantity: string): unknown[] {
  return answer.terms
    .filter(({ code }) => code.startsWith(`${quantity}.`))
    .map(({ code, bytes, args }) =>
      line(t.rich(`term.${code}` as Key<typeof vram>, args), t.bytes(bytes)),
    );
}

function weightLines({ t, answer }: Panel): unknown[] {
  const { shares, towerBytes, towerParams, ropeTableBytes, elsewhereBytes } = answer.weights;
  const shards = answer.setup.tensorParallel;
  const key = shards > 1 ? 'term.weights.slice' : 'term.weights.share';
  return [
    shares
      .toSorted((a, b) => b.bytes - a.bytes)
      .map(({ bytes, ...share }) => line(t.rich(key, { ...share, shards }), t.bytes(bytes))),
    towerBytes > 0
      ? line(t('term.weights.tower', { params: towerParams }), t.bytes(towerBytes))
      : nothing,
    ropeTableBytes > 0 ? line(t('term.weights.rope'), t.bytes(ropeTableBytes)) : nothing,
    elsewhereBytes > 0 ? line(t('term.weights.elsewhere'), `−${t.bytes(elsewhereBytes)}`) : nothing,
  ];
}

function remarks({ t, answer, runtime }: Panel, quantity: Quantity): unknown[] {
  const { stageLayers, layers, weights } = answer;
  const grows = quantity === 'weights' || quantity === 'kv' || quantity === 'state';
  return [
    quantity === 'weights' && t.rich(`origin.${weights.origin}`),
    quantity === 'weights' &&
      runtime === 'llama.cpp' &&
      t('remark.weights.llama.cpp', { file: answer.memory.weightsBytes }),
    quantity === 'weights' && weights.shares.some(({ bits }) => bits < 16) && t('remark.bits'),
    quantity === 'kv' && t(`remark.kv.${runtime}`),
    grows && stageLayers !== undefined && t('remark.stage', { stageLayers, layers }),
    answer.estimated[quantity] && runtime !== 'minimum' && t(`remark.estimate.${runtime}`),
  ].filter(Boolean);
}

function provenance({ t }: Panel, sources: readonly Source[], keys: RegExp | undefined): unknown {
  const used = sources.filter(({ key, value }) => keys?.test(key) && typeof value !== 'string');
  if (used.length === 0) return nothing;
  return html`<p class="note">${t('sources')}</p><ul class="sources">
    ${used.map(
      ({ key, value, origin }) =>
        html`<li>
          <code>${key}</code> ${typeof value === 'number' ? t.number(value) : String(value)}
          ${origin === 'config' ? nothing : html`<small class=${ink('warning')}>${t(`source.${origin}`)}</small>`}
        </li>`,
    )}
  </ul>`;
}

interface Entry {
  label: string;
  colour?: Colour;
  value: string;
  estimated: boolean;
  content: () => unknown;
}

function entry({ t }: Panel, { label, colour, value, estimated, content }: Entry): unknown {
  const summary = html`<span class="entry">
    <span>${colour ? html`<span class="swatch ${ink(colour)}"></span>` : nothing}${label}</span>
    <b>${value}</b>
    <span class="tag ${estimated ? 'estimated' : ''}">${t(estimated ? 'tag.estimate' : 'tag.exact')}</span>
  </span>`;
  return fold(summary, content);
}

const paragraph = (sentences: unknown[]) =>
  html`<p class="note">${sentences.map((sentence) => [sentence, ' '])}</p>`;

function quantityEntry(panel: Panel, quantity: Quantity, sources: readonly Source[]): unknown {
  const { t, answer } = panel;
  const bytes = answer.load[quantity];
  return entry(panel, {
    label: t(`quantity.${quantity}`),
    colour: COLOURS[quantity],
    value: bytesOf(panel, quantity),
    estimated: answer.estimated[quantity],
    content: () =>
      html`<ul class="lines">
          ${quantity === 'weights' ? weightLines(panel) : terms(panel, quantity)}
        </ul>
        ${paragraph([t('units', { bytes, mib: bytes / 2 ** 20, gb: bytes / 1e9 }), ...remarks(panel, quantity)])}
        ${provenance(panel, sources, KEYS[quantity])}`,
  });
}

function spareEntry(panel: Panel, fit: Fit): unknown {
  const { t, answer } = panel;
  const { device, limit, spare } = fit;
  const limited = terms(panel, 'limit');
  const memory = device.group === 'unified' ? 'term.limit.unified' : 'term.limit.device';
  return entry(panel, {
    label: t(spare < 0 ? 'entry.short' : 'entry.spare'),
    value: totalOf(panel, Math.abs(spare)),
    estimated: true,
    content: () =>
      html`<ul class="lines">
          ${limited.length > 0 ? limited : line(t(memory, { device: device.memoryBytes }), t.bytes(limit))}
          ${line(t('term.used'), t.bytes(answer.load.used))} ${terms(panel, 'log')}
        </ul>
        ${paragraph([t('remark.limits')])}`,
  });
}

function prefillEntry(panel: Panel, sources: readonly Source[]): unknown {
  const { t, answer } = panel;
  const { prefill, estimated } = answer;
  const values = { ...prefill, context: answer.setup.context };
  return entry(panel, {
    label: t('entry.prefill'),
    value: marked(t.flops(prefill.flops), estimated.flops),
    estimated: estimated.flops,
    content: () =>
      html`<ul class="lines">
          ${line(t('term.prefill.matmul', values), t.flops(prefill.matmulFlops))}
          ${line(t('term.prefill.attention', values), t.flops(prefill.attentionFlops))}
        </ul>
        ${paragraph([t('remark.prefill', values), answer.load.state > 0 ? t('remark.scan') : ''])}
        ${provenance(panel, sources, KEYS.flops)}`,
  });
}

function speedEntry(panel: Panel, { device }: Fit, speed: Speed): unknown {
  const { t, answer } = panel;
  const values = {
    flops: answer.prefill.flops,
    stepBytes: speed.stepBytes,
    stepFlops: speed.stepFlops,
    shards: answer.setup.tensorParallel,
    peak: device.flops,
    bandwidth: device.bytesPerSecond / 1e9,
    flopsShare: rangeText(panel, speed.flopsShare, t.percent),
    bandwidthShare: rangeText(panel, speed.bandwidthShare, t.percent),
  };
  const rate = rateText(panel, speed);
  return entry(panel, {
    label: t('speed.rate'),
    value: rate,
    estimated: true,
    content: () =>
      html`<ul class="lines">
          ${line(t('term.speed.first', values), rangeText(panel, speed.firstTokenSeconds, t.seconds))}
          ${line(t('term.speed.rate', values), rate)}
        </ul>
        ${paragraph([t('remark.speed')])}`,
  });
}

export function working(panel: Panel, sources: readonly Source[]): unknown {
  const { fit } = panel.answer;
  return html`<div class="working">
    ${quantitiesOf(panel.answer).map((quantity) => quantityEntry(panel, quantity, sources))}
    ${fit ? spareEntry(panel, fit) : nothing} ${prefillEntry(panel, sources)}
    ${fit?.speed && fit.fits ? speedEntry(panel, fit, fit.speed) : nothing}
  </div>`;
}
