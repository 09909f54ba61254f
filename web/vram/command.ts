import { html, nothing } from 'lit';

import { copyBox, textBox } from '../ui/controls/index.js';
import type { Panel } from './panel.js';
import { isRefusal } from './verdict.js';

const GPUS_IN_A_NODE = 8;

export interface CommandSource {
  usualModelId: string;
  /** How the config on show differs from the published one. */
  edit: 'none' | 'plan' | 'other';
}

export function command(panel: Panel, { usualModelId, edit }: CommandSource): unknown {
  const { t, answer, runtime, state, change } = panel;
  if (answer.command === '') return nothing;
  const serves = runtime === 'vllm' || runtime === 'sglang';
  const { fit } = answer;
  const held = fit?.maxSequences ?? 0;
  const queues = serves && held > 0 && !answer.findings.some(isRefusal);
  const notes = [
    fit && !fit.fits && (queues ? t('command.queues', { held }) : t('command.unfit')),
    edit !== 'none' && t(`command.${edit}`),
    answer.needsCheckpoint && t('command.checkpoint', { weights: answer.weights.name }),
    serves && answer.setup.gpus > GPUS_IN_A_NODE && t('command.nodes'),
  ].filter(Boolean);
  return html`<div class="controls">
      ${textBox({
        label: t('setting.modelId'),
        value: state.modelId ?? usualModelId,
        hint: runtime === 'llama.cpp' ? t('hint.gguf') : undefined,
        onInput(modelId) {
          change({ modelId });
        },
      })}
    </div>
    ${copyBox(t, { label: t('command.label', { runtime: answer.runtime }), text: answer.command })}
    ${notes.length > 0 ? html`<p class="note">${notes.join(' ')}</p>` : nothing}`;
}
