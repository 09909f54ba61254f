import { html, nothing } from 'lit';

import type { Report } from '../engine/types.js';
import { common } from '../messages/en/common.js';
import type { site } from '../messages/en/site.js';
import { sentences, words, type Words } from '../messages/words.js';
import { sourceName } from '../ui/controls/source_bar.js';
import { estimateNotice } from '../ui/notices.js';
import { hasStillPairs, hasUnreadScaling } from '../ui/rope_facts.js';
import type { Source } from '../ui/source.js';
import { ink, type Colour } from '../ui/theme.js';
import { modelPage } from './hugging_face.js';

type SiteWords = Words<typeof site>;

const METHOD_NAMES = {
  linear: 'linear',
  dynamic: 'dynamic NTK',
  yarn: 'YaRN',
  llama3: 'llama3',
  longrope: 'LongRoPE',
};

/** What stands before a figure that is an estimate. */
function about({ model }: Report, field: string): string {
  return model.support === 'estimate' || model.estimated.includes(field) ? '≈\u00a0' : '';
}

function contextSentence(t: SiteWords, report: Report): unknown {
  const { declaredContext: declared, scaling, tables } = report.rope;
  if (declared === 0) return t.rich('answer.undeclared');
  if (!scaling && hasUnreadScaling(report)) return t.rich('answer.unread', { declared });
  if (!scaling)
    return t.rich(tables.length > 0 ? 'answer.unscaled' : 'answer.declared', { declared });
  const { originalContext: original, factor, type } = scaling;
  const key = original === undefined ? 'answer.extended' : 'answer.extended-from';
  return t.rich(key, { declared, original, factor, method: METHOD_NAMES[type] });
}

function wavelengthSentence(t: SiteWords, report: Report): unknown {
  const { rope } = report;
  const [table, ...others] = rope.tables;
  if (!table) return t.rich('answer.no-rope');
  const wavelength = about(report, 'rope.tables') + t.tokens(table.slowestWavelength);
  if (hasStillPairs(table)) return t.rich('answer.wavelength-turning', { wavelength });
  if (others.length > 0) return t.rich('answer.wavelength-widest', { wavelength });
  return t.rich(rope.scaling ? 'answer.wavelength-scaled' : 'answer.wavelength', { wavelength });
}

function cacheSentence(t: SiteWords, report: Report): unknown {
  const { memory, context } = report;
  if (!memory) return nothing;
  const figure = (field: 'kvBytes' | 'stateBytes', colour: Colour) => {
    return html`<b class=${ink(colour)}>${about(report, `memory.${field}`)}${t.bytes(memory[field])}</b>`;
  };
  const values = {
    context,
    cache: figure('kvBytes', 'kv-cache'),
    state: figure('stateBytes', 'state'),
  };
  if (memory.stateBytes === 0) return t.rich('answer.cache', values);
  return t.rich(memory.kvBytes === 0 ? 'answer.state' : 'answer.cache-and-state', values);
}

function facts(t: SiteWords, report: Report, { repo }: Source): unknown[] {
  const { family, params, activeParams: active, support } = report.model;
  const page = modelPage(repo);
  const size = t(active < params ? 'facts.active' : 'facts.params', { params, active });
  return [
    family !== 'unknown' && family && html`<code>${family}</code>`,
    support !== 'partial' && about(report, 'model.params') + size,
    page && html`<a href=${page} target="_blank" rel="noreferrer">${t('facts.page')}</a>`,
  ].filter(Boolean);
}

/** What the page is for, in three sentences. */
export function answer(t: SiteWords, report: Report, source: Source, stale: boolean): unknown {
  const shared = words(common, t.language);
  return html`<div class=${stale ? 'stale' : ''}>
      <div class="answer-head">
        <h2>${sourceName(shared, source)}</h2>
        <ul class="facts">${facts(t, report, source).map((fact) => html`<li>${fact}</li>`)}</ul>
      </div>
      <p class="answer" id="answer" role="status">
        ${sentences(t, contextSentence(t, report), wavelengthSentence(t, report), cacheSentence(t, report))}
      </p>
    </div>
    ${stale ? html`<p class="stale-mark">${shared('stale')}</p>` : nothing}
    ${estimateNotice(t, report)}`;
}
