// The answer in a sentence, the figures that follow from it, and what to do if it is no.
import { html, nothing } from 'lit';

import { ink } from '../ui/theme.js';
import type { VramState } from './element.js';
import { deviceName, marked, rangeText, rateText, totalOf, type Panel } from './panel.js';
import type { Fit, Remedy, Setup } from './types.js';

/** A server that is merely short of memory refuses too, but that reads better as not fitting. */
export function isRefusal({ code, args }: Panel['answer']['findings'][number]): boolean {
  return code === 'runtime-refuses' && args.reason !== 'pool';
}

function basis({ t, answer, runtime }: Panel): unknown {
  const { context, sequences } = answer.setup;
  const values = { context, sequences, weights: answer.weights.name, cache: answer.cacheType };
  return html`<span class="basis">
    ${t(runtime === 'minimum' ? 'basis.minimum' : 'basis', { ...values, runtime: answer.runtime })}
  </span>`;
}

export function memoryAnswer(panel: Panel): unknown {
  const { t, answer } = panel;
  const { kvBytes, weightsBytes, stateBytes, totalBytes } = answer.memory;
  const inked = (text: string, colour: 'kv-cache' | 'weights' | 'state') =>
    html`<span class=${ink(colour)}>${text}</span>`;
  const values = {
    context: answer.setup.context,
    kv: inked(marked(t.bytes(kvBytes), answer.estimated.kv), 'kv-cache'),
    state: inked(marked(t.bytes(stateBytes), answer.estimated.state), 'state'),
    weights: inked(marked(t.bytes(weightsBytes), answer.estimated.weights), 'weights'),
    total: totalOf(panel, totalBytes),
  };
  return html`<p class="answer" part="answer" role="status">
    ${t.rich(kvBytes > 0 ? 'answer.memory' : 'answer.state', values)} ${basis(panel)}
  </p>`;
}

function eachGpu(panel: Panel, bytes: number, gpus: number): string {
  const amount = totalOf(panel, bytes);
  return gpus > 1 ? panel.t('amount.each', { amount }) : amount;
}

function outcomeOf({ answer, runtime }: Panel, fit: Fit) {
  if (answer.findings.some(isRefusal)) return ['refused', 'bad', '✕'] as const;
  if (fit.spare < 0) return ['short', 'bad', '✕'] as const;
  if (runtime === 'minimum') return ['minimum', 'muted', '?'] as const;
  if (answer.stageLayers !== undefined && answer.setup.gpus === 1)
    return ['partly', 'warning', '✓'] as const;
  if (answer.setup.cpuMoeLayers > 0 && answer.hasExperts && runtime === 'llama.cpp')
    return ['partly', 'warning', '✓'] as const;
  return fit.tight ? (['tight', 'warning', '✓'] as const) : (['fits', 'good', '✓'] as const);
}

export function verdict(panel: Panel): unknown {
  const { t, answer } = panel;
  if (!answer.fit) return memoryAnswer(panel);
  const [outcome, colour, sign] = outcomeOf(panel, answer.fit);
  const values = {
    device: deviceName(panel),
    runtime: answer.runtime,
    amount: eachGpu(panel, Math.abs(answer.fit.spare), answer.setup.gpus),
    host: t.bytes(answer.hostBytes),
  };
  return html`<p class="answer verdict ${colour}" part="answer" role="status">
    <span class="sign" aria-hidden="true">${sign}</span>
    <span>${t.rich(`verdict.${outcome}`, values)} ${basis(panel)}</span>
  </p>`;
}

export function prefillAnswer({ t, answer }: Panel): unknown {
  const { flops, attentionShare } = answer.prefill;
  return t.rich(attentionShare > 0 ? 'answer.prefill' : 'answer.prefill.no-attention', {
    context: answer.setup.context,
    flops: marked(t.flops(flops), answer.estimated.flops),
    share: html`<span class=${ink('attention')}>${t.percent(attentionShare)}</span>`,
  });
}

function layout({ t }: Panel, { tensorParallel, stages }: Setup): string {
  if (tensorParallel === 1) return t(stages === 1 ? 'layout.one' : 'layout.layers');
  return t(stages === 1 ? 'layout.tensor' : 'layout.pipeline', { shards: tensorParallel, stages });
}

const tile = (name: string, label: string, value: string, note: string) =>
  html`<div data-figure=${name}>
    <dt>${label}</dt>
    <dd><b>${value}</b><small>${note}</small></dd>
  </div>`;

function contextTile({ t, answer }: Panel, { maxContext }: Fit): unknown {
  const declared = answer.declaredContext;
  const value =
    maxContext === undefined ? t('limit.none') : marked(t.tokens(maxContext), maxContext > 0);
  let note = t('limit.context.undeclared');
  if (declared !== undefined) {
    const byModel = maxContext === undefined || maxContext > declared;
    note = t(byModel ? 'limit.context.model' : 'limit.context.memory', { declared });
  }
  return tile('context', t('limit.context'), value, note);
}

function speedTiles(panel: Panel, { speed, fits }: Fit): unknown {
  const { t, answer } = panel;
  if (!speed || !fits) {
    const why = t(fits ? 'speed.uncalibrated' : 'speed.unfit');
    return [
      tile('first-token', t('speed.first'), '–', why),
      tile('rate', t('speed.rate'), '–', why),
    ];
  }
  return [
    tile(
      'first-token',
      t('speed.first'),
      rangeText(panel, speed.firstTokenSeconds, t.seconds),
      t('speed.first.note', { context: answer.setup.context }),
    ),
    tile(
      'rate',
      t('speed.rate'),
      rateText(panel, speed),
      t(speed.bandwidthBound ? 'speed.bandwidth' : 'speed.compute'),
    ),
  ];
}

export function limits(panel: Panel): unknown {
  const { t, answer, runtime } = panel;
  const { fit } = answer;
  if (!fit || runtime === 'minimum') return nothing;
  const fewest = fit.fewestGpus;
  return html`<dl class="tiles">
    ${contextTile(panel, fit)}
    ${tile(
      'sequences',
      t('limit.sequences'),
      t.number(fit.maxSequences),
      t('limit.sequences.note', { context: answer.setup.context }),
    )}
    ${
      fit.device.group === 'unified'
        ? nothing
        : tile(
            'gpus',
            t('limit.gpus'),
            fewest ? t.number(fewest.gpus) : '–',
            fewest ? layout(panel, fewest) : t('limit.gpus.none'),
          )
    }
    ${speedTiles(panel, fit)}
  </dl>`;
}

function patchOf({ change, setup }: Remedy): Partial<VramState> {
  const { weights, cacheType, context, sequences, gpus, gpuLayers, cpuMoeLayers } = setup;
  return {
    defaults: { flashAttention: true, swaFull: false },
    'expert-parallel': { expertParallel: true },
    cache: { cacheType },
    weights: { weights },
    'weights-cache': { weights, cacheType },
    context: { context },
    sequences: { sequences },
    'cpu-moe': { cpuMoeLayers },
    'gpu-layers': { gpuLayers },
    gpus: { gpus, tensorParallel: undefined },
  }[change];
}

export function remedies(panel: Panel): unknown {
  const { t, answer, runtime, change } = panel;
  const { fit } = answer;
  if (!fit || fit.fits || runtime === 'minimum') return nothing;
  if (fit.remedies.length === 0) return html`<p class="note">${t('remedies.none')}</p>`;
  const item = (remedy: Remedy) => {
    const { weights, cacheType, context, sequences, gpus, cpuMoeLayers } = remedy.setup;
    const values = {
      weights: weights === 'auto' ? t('remedy.auto') : weights,
      cacheType,
      context,
      sequences,
      gpus,
      cpuMoeLayers,
      gpuLayers: (remedy.setup.gpuLayers ?? 1) - 1,
      layers: answer.layers,
    };
    const offloads = remedy.change === 'cpu-moe' || remedy.change === 'gpu-layers';
    const amount = eachGpu(panel, remedy.spare, gpus);
    const apply = () => {
      change(patchOf(remedy));
    };
    return html`<li>
      <button type="button" @click=${apply}>
        <span>${t(`remedy.${remedy.change}`, values)}</span>
        <small>
          ${t(offloads ? 'remedy.host' : 'remedy.spare', { amount, bytes: remedy.hostBytes })}</small>
      </button>
    </li>`;
  };
  return html`<p class="figure-title">${t('remedies')}</p>
    <ul class="remedies">
      ${fit.remedies.map(item)}
    </ul>`;
}
